"""Scripts that make the files in ``sounds/``. The game never imports them."""
