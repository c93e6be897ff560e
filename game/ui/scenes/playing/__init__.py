"""What every game goes through: the betting table, the roll and the end."""
