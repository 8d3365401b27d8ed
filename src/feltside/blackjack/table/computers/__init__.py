"""Computer players: where they sit, and how they play."""
