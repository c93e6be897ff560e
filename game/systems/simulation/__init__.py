"""Many visits: sharing them among the cores, their figures, and what can honestly be said of them."""
