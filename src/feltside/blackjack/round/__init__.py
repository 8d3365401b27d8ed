"""One round, from the bets to the payouts."""
