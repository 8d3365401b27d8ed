"""The rules of blackjack, as pure functions of frozen states."""
