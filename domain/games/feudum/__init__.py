"""Feudum."""
