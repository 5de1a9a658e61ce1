"""Households, score tables and counts. `docs/stored-formats.md` describes the items."""
