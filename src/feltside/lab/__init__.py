"""Exact odds, charts, the coach and the simulator.

The server imports only the questions, their answers and its end of the workers, none of which
loads NumPy or Numba. The arithmetic runs in a worker process, or for a command.
"""
