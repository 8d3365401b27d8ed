"""The shoe: its shuffle, and the receipt that checks it."""
