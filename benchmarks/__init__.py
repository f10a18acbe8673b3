"""Measurements of speed and memory. See docs/performance.md."""
