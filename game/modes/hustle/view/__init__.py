"""What a front end shows and says about a run, all worked out."""
