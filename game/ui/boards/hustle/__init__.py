"""The picture of the Hustle: its table, its scoring and its wares."""
