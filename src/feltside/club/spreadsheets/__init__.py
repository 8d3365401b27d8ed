"""A club's old results coming in from a spreadsheet, and all its records going out to one."""
