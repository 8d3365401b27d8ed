"""A club: the people, past nights, seasons and debts that outlive any one game."""
