"""Where a club meets rooms and devices: its founding, its members and tonight's game."""
