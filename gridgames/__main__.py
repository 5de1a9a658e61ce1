"""`python -m gridgames`."""

from gridgames.cli import app

app(prog_name="gridgames")
