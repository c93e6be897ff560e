"""Works out, from the first rows of a table, which columns hold the rolls and in what order."""
