"""The server as a process on a machine: its port, addresses, log and memory."""
