"""The casino: its set-up, its table, and the panels that open over the table."""
