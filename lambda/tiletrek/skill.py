"""TileTrek's Lambda entry point."""

from typing import Any

from skillkit import entry_point


def _load_dialog() -> Any:
    from tiletrek.dialog import DIALOG

    return DIALOG


lambda_handler = entry_point(_load_dialog)
