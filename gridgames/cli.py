"""The `gridgames` command."""

import typer

from gridgames import scores
from gridgames.ask_dialog import dialog
from gridgames.check import check
from gridgames.deploy import deploy
from gridgames.play import play
from gridgames.serve import serve
from gridgames.upgrade import upgrade

app = typer.Typer(
    help="Play, serve, deploy and check TileTrek and Prehistoric Escape.",
    no_args_is_help=True,
    add_completion=False,
    pretty_exceptions_enable=False,
)
app.command()(play)
app.command()(serve)
app.command()(dialog)
app.command()(deploy)
app.command()(check)
app.command()(upgrade)
app.add_typer(scores.app, name="scores")
