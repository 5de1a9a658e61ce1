"""TileTrek's Lambda entry point."""

from skillkit import entry_point

lambda_handler = entry_point("tiletrek.dialog")
