"""The arcade run: rooms, charms and a score, wrapped round the engine."""
