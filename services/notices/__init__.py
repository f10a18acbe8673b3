"""Telling players what waits for them: by mail, by webhook and by Web Push."""
