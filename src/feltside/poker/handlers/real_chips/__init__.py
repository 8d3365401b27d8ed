"""A night with real chips: Feltside keeps the bank and the floor, and no hand."""
