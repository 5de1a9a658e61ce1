"""The `gridgames` command."""

import io
import sys
from typing import Annotated, Any

import typer
from typer.core import TyperGroup

from gridgames import __version__, scores
from gridgames.ask_dialog import dialog
from gridgames.check import check
from gridgames.deploy import deploy
from gridgames.files import FileError
from gridgames.options import fail
from gridgames.play import play
from gridgames.serve import serve
from gridgames.upgrade import upgrade
from skillkit.speech.markup import Slip


class _Commands(TyperGroup):
    def invoke(self, ctx: Any) -> Any:
        """A mistake in a file gets its message and no traceback, whichever command meets it."""
        try:
            return super().invoke(ctx)
        except (FileError, Slip) as mistake:
            fail(str(mistake))


app = typer.Typer(
    cls=_Commands, no_args_is_help=True, add_completion=False, pretty_exceptions_enable=False
)


def _print_version(is_asked: bool) -> None:
    if is_asked:
        typer.echo(f"gridgames {__version__}")
        raise typer.Exit


@app.callback()
def _begin(
    version: Annotated[
        bool, typer.Option("--version", callback=_print_version, help="Show the version.")
    ] = False,
) -> None:
    """Play, serve, deploy and check TileTrek and Prehistoric Escape."""
    # Windows would read and write a pipe in its own code page.
    if isinstance(sys.stdin, io.TextIOWrapper):
        sys.stdin.reconfigure(encoding="utf-8-sig", newline=None)
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(encoding="utf-8", errors="backslashreplace")


app.command()(play)
app.command()(serve)
app.command()(dialog)
app.command()(deploy)
app.command()(check)
app.command()(upgrade)
app.add_typer(scores.app, name="scores")
