"""Rooms, whatever their game."""
