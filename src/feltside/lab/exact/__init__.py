"""Exact values of blackjack hands, from any shoe."""
