"""The relay, the sweepers and the Dramatiq actor that builds read models and moves bots."""
