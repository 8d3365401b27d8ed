"""Counting cards: systems, index plays and bets. Shared by the tables and the lab."""
