"""The processes that do the arithmetic, and the server's end of them."""
