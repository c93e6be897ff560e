"""The scores, and the scripts that render and measure ``sounds/music``. The game never imports them."""
