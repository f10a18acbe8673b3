"""What the benchmarks share: cheap clients, stocked tables, and ways to measure."""
