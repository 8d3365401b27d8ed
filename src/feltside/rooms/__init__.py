"""Rooms: members, the command loop, timers and subscribers, the same for every game."""
