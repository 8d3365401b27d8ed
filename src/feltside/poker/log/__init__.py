"""What a night tells everyone: events, the facts in them, and their sentences."""
