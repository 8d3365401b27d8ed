"""Hands played with chips on screen, from the deal to the payout, and undo."""
