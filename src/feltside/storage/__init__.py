"""Rooms, logs and profiles in SQLite or PostgreSQL. It stores bytes and knows no game."""
