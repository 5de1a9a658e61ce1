"""The `gridgames` command."""

import typer

from gridgames.deploy import deploy
from gridgames.play import play

app = typer.Typer(
    help="Play, serve and deploy TileTrek and Prehistoric Escape.",
    no_args_is_help=True,
    add_completion=False,
    pretty_exceptions_enable=False,
)
app.command()(play)
app.command()(deploy)
