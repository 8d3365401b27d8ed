"""Advice, grades and drills."""
