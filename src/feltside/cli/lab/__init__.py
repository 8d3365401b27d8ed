"""The lab's commands, and the flags that they share with the counter's."""
