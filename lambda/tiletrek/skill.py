"""TileTrek's Lambda entry point."""

from skillkit.alexa.entry import entry_point
from tiletrek.dialog import DIALOG

lambda_handler = entry_point(DIALOG)
