"""Blackjack beyond a table's commands: casinos, careers, the daily shoe and the record."""
