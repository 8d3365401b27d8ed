"""What a counter asks: which system, which plays to change, and what to bet.

The server imports the questions, the index file and the planner, none of which loads NumPy.
"""
