"""Bytes to rows of cells and back. Nothing here knows what the cells mean."""
