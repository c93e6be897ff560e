"""The picture of an arcade room."""
