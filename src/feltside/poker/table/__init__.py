"""The seats, the button, and what undo can take back."""
