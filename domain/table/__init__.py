"""What every game shares: seats, clocks, resigning and the end."""
