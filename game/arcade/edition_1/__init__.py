"""Edition 1 of the arcade. Stored runs replay by these numbers, so nothing here ever changes."""
