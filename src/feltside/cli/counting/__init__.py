"""The commands for a counter."""
