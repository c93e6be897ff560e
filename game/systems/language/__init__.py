"""The language of systems: its words, its grammar and what may be typed next."""
