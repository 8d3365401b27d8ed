"""One hand: betting, pots and the showdown. It knows seats and chips, and no names or clock."""
