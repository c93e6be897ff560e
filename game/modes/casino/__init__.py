"""The casino and crapless tables, which offer every bet and have a dealer."""
