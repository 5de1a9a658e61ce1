"""Lays out words and pictures as APL, and knows nothing of turns. See docs/screens.md."""
