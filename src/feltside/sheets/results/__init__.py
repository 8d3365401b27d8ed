"""Reading old results."""
