"""The table around the rounds: players, seats, bankrolls, settings, timers and drinks."""
