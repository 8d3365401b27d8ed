"""What a club's pages are sent."""
