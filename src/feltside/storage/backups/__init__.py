"""Backing up and restoring, on request and daily."""
