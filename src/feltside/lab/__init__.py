"""Exact odds, charts, the coach and the simulator.

The modules at this level import neither NumPy nor Numba, so the server can use them. `worker` and
the three subpackages do the arithmetic, in a process of their own or for a command.
"""
