"""Basic strategy, played for millions of rounds."""
