"""The scenes of Craps Night: its menu, the seating, the two tables and their endings."""
