"""What the modes that are played on the engine's table have in common."""
