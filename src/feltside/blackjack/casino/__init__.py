"""The casinos, their waitresses and their drinks."""
