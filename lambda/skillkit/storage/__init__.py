"""Profiles, score tables and saved games. `docs/stored-formats.md` describes the items."""
