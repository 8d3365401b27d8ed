"""A career: one table, for one player, whose bankroll lasts from casino to casino."""
