"""Meadhall, boardgame.io and a bare handler, side by side under one driver."""
