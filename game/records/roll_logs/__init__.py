"""Reading the rolls that a player noted, in whatever shape they were kept."""
