"""The board of Craps Night: the row of players, the shared felt, and a payout for every seat at once."""
