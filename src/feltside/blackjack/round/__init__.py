"""One round, from the bets to the payouts. It knows seats and money, and no names or clock."""
