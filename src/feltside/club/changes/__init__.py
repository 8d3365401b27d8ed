"""What organisers do to a club. Each is a pure function from its books to an `Edit`."""
