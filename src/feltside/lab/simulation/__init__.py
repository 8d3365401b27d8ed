"""A player who counts, or does not, followed for millions of rounds."""
