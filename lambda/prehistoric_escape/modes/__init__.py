"""The ways to play. Each file has one, and `base.py` has what they share."""
