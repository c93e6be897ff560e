"""The casino and crapless tables, and their dealer."""
