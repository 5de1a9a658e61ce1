"""Prehistoric Escape's Lambda entry point."""

from prehistoric_escape.dialog import DIALOG
from skillkit.alexa.entry import entry_point

lambda_handler = entry_point(DIALOG)
