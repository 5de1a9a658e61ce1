"""`gridgames play`: a skill in the terminal, one utterance a line."""

import json
from collections.abc import Callable
from datetime import UTC, datetime
from functools import partial
from typing import Annotated

import typer

from gridgames.alexa.device import Device, Exchange
from gridgames.alexa.envelopes import Setting
from gridgames.alexa.household import complaint_about, machine_zone
from gridgames.inspecting import Stored
from gridgames.models import complaint_about_locale
from gridgames.options import (
    DataDir,
    DynamoDbUrl,
    Seed,
    SkillArgument,
    fail,
    local_skill,
    local_storage,
)
from gridgames.renderer import VIEWPORTS
from gridgames.terminal import Terminal


def play(
    skill: SkillArgument,
    data_dir: DataDir = None,
    dynamodb_url: DynamoDbUrl = None,
    seed: Seed = None,
    user: Annotated[str, typer.Option(metavar="NAME", help="Play as this account.")] = "player",
    now: Annotated[
        str | None, typer.Option(metavar="ISO-8601", help="Play at this time (UTC unless given).")
    ] = None,
    speaker: Annotated[
        str, typer.Option(metavar="NAME", help="Speak in a voice that Alexa recognises.")
    ] = "",
    time_zone: Annotated[
        str | None,
        typer.Option(
            metavar="NAME",
            help="The device's IANA zone.",
            show_default="this machine's, or UTC with --now",
        ),
    ] = None,
    locale: Annotated[str, typer.Option(help="The device's locale.")] = "en-US",
    screen: Annotated[bool, typer.Option("--screen", help="Be an Echo Show.")] = False,
    board: Annotated[bool, typer.Option(help="Draw Prehistoric Escape's board.")] = True,
    as_json: Annotated[bool, typer.Option("--json", help="Print one JSON line a turn.")] = False,
) -> None:
    """Play a skill by typing what you would say."""
    if complaint := complaint_about_locale(locale):
        fail(complaint)
    if time_zone is None:
        time_zone = "UTC" if now else machine_zone()
    if complaint := complaint_about(speaker, time_zone):
        fail(complaint)
    viewport = VIEWPORTS["large"] if screen else None
    setting = Setting(user, locale, viewport, _moment(now), speaker=speaker, time_zone=time_zone)
    storage = local_storage(skill, data_dir, dynamodb_url)
    device = Device(skill, local_skill(skill, storage, seed), setting)
    if as_json:
        # Even a blank line gets a reply, since a program may be waiting for one.
        _converse(device, input, _print_json)
    else:
        terminal = Terminal(partial(Stored(skill, storage).game, device) if board else None)
        _converse(device, terminal.listen, terminal.show)


def _converse(device: Device, listen: Callable[[], str], show: Callable[[Exchange], None]) -> None:
    # The game is saved after every change, so any way of leaving is safe.
    try:
        show(device.open())
        while device.session:
            show(device.say(listen()))
    except (EOFError, KeyboardInterrupt):
        pass
    except UnicodeDecodeError:
        fail("Standard input is not UTF-8. Save the file, or set the terminal, as UTF-8.")
    if device.session:
        device.close()


def _print_json(exchange: Exchange) -> None:
    turn = {"speech": exchange.speech, "ended": exchange.ended, **exchange._asdict()}
    print(json.dumps(turn), flush=True)


def _moment(text: str | None) -> datetime | None:
    if text is None:
        return None
    try:
        moment = datetime.fromisoformat(text)
        return moment.astimezone(UTC) if moment.tzinfo else moment.replace(tzinfo=UTC)
    except (ValueError, OverflowError):
        fail(f"--now takes a time such as 2027-03-01T09:00:00Z, not {text!r}.")
