"""What several routes read and write on a profile."""
