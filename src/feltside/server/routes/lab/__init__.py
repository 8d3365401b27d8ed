"""The lab, the coach, drills and the school."""
