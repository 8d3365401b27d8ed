"""What can be asked of a poker night. A class's name, in snake case, is its `type`."""
