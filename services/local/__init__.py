"""Running on one machine: a Redis of our own, its data folder, and supervised children."""
