"""One person on any number of devices, across all of a server's rooms."""
