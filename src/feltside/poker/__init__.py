"""The chips, clock and ledger of a poker night. People deal the cards."""
