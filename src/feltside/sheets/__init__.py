"""Spreadsheets, in and out: the tables that people paste, upload and download."""
