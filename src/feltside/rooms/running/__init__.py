"""Rooms in a running server: the command loop, memory, timers and the time."""
