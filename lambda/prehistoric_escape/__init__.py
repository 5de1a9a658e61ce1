"""Prehistoric Escape: take a dinosaur across the board while two flames hunt it."""
