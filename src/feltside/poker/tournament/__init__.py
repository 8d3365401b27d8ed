"""The clock, blind structures, places and prizes: the same with or without a table."""
