"""Craps Night: up to eight players on the same dice, at a party table or in a tournament."""
