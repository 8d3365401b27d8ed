"""The rules that the table and the lab share: totals, legal plays, payouts and the count."""
