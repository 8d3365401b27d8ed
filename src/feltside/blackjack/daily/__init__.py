"""The daily shoe: twenty hands that follow from the date, scored on decisions."""
