"""The chips, clock and ledger of a Hold'em night. People deal the cards."""
