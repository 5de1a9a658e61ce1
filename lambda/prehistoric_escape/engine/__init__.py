"""The rules, and what follows from them. `escape.py` is the place to start reading."""
