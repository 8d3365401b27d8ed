"""From never having played to counting a shoe: lessons, tests and what comes back."""
