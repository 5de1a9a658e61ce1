"""Prehistoric Escape's Lambda entry point."""

from skillkit import entry_point

lambda_handler = entry_point("prehistoric_escape.dialog")
