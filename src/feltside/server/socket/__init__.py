"""A member's socket: commands in, views out. docs/api.md describes the messages."""
