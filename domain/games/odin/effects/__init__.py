"""The `Rule` of each op, by subject."""
