"""An arcade run."""
