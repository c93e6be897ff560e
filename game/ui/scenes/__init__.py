"""The screens. Only the one on top of the stack gets input."""
