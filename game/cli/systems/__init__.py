"""The verbs `systems`, `autoplay` and `simulate`."""
