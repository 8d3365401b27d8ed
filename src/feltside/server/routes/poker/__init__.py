"""A poker night's planning, previews and records."""
