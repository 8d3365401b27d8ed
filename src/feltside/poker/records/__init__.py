"""What a night leaves behind: its hands, chart, settlement, results and season."""
