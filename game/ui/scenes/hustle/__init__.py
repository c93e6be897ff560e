"""The Hustle: its menu, tables, shop and endings."""
