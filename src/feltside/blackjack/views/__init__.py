"""What members are shown of a table."""
