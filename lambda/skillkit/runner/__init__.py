"""Runs a turn from the read to the commit. `one_turn.py` is the place to start reading."""
