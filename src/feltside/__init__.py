"""Feltside: a card room that runs with one command and plays in a browser."""
