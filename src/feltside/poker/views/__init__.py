"""What screens are sent, built from the same checks that commands must pass."""
