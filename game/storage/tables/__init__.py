"""What is in the save: its tables, and the checked reading and writing of them."""
