"""Reading a blind structure."""
