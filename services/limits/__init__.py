"""Limits on rates, shared by every process on one store."""
