"""What every game shares: seats, clocks, take-backs, votes, disputes and the end."""
