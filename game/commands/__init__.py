"""The verbs of the command line. None of them opens a window."""
