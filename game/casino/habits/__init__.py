"""What a real dealer does when asked, as ordinary moves. Each raises Refused when there is nothing to do."""
