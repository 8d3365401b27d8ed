"""People, the bank and payments: the same with or without a table."""
