"""What each command does. Only these join the night, the table and the tournament."""
