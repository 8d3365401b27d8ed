"""What several routes need to know of a club."""
