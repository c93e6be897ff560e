"""What is said at the table: the stickman's calls, remarks and receipts."""
