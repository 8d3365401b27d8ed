"""Who is in a room, who hosts it, and who plays as whom. Pure, like the games."""
