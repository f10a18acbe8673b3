"""Backing a store up into one file, and restoring it. See docs/backup.md."""
