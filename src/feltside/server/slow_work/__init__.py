"""Work that takes a while, done so that no table waits for it."""
