"""The house rules, and what cards are worth."""
