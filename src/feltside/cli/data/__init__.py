"""The owner's commands, which work on the server's data."""
