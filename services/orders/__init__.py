"""Standing orders and queued moves: private instructions that answer for a seat."""
