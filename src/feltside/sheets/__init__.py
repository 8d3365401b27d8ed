"""Reading the tables that people paste and upload."""
