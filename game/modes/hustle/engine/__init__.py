"""The rules of a run: its states, and pure functions from one state to the next."""
