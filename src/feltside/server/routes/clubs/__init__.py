"""A club's books, members, games and spreadsheets."""
