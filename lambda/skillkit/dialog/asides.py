"""Side questions: yes or no, asked over a phase that waits underneath."""

from collections.abc import Callable, Mapping
from typing import Any

from skillkit.commands import Ask, Command
from skillkit.dialog.phase import Action, Phase
from skillkit.dialog.routing import asking, carry_out
from skillkit.dialog.turn import Turn
from skillkit.hearing import Listen

Values = Callable[[Turn[Any]], Mapping[str, object]]


def agree(turn: Turn[Any], _: Command) -> None:
    turn.agreed, command = turn.state.aside, turn.state.pending
    turn.drop_aside()
    carry_out(turn, command)


def decline(turn: Turn[Any], _: Command) -> None:
    turn.drop_aside()
    turn.say("okay")


def say_again(turn: Turn[Any], _: Command) -> None:
    turn.repeating = True


def hesitate(turn: Turn[Any], _: Command) -> None:
    turn.say(f"phases.{turn.state.aside}.help", **asking(turn).values(turn))


_ANSWERS: dict[object, Action] = {
    Ask.YES: agree,
    Ask.NO: decline,
    Ask.SKIP: decline,
    Ask.REPEAT: say_again,
    Ask.DONT_KNOW: hesitate,
}


def confirmation(
    name: str, values: Values = lambda turn: {}, listens: Listen = Listen.CONSENT
) -> Phase:
    """Checks a command before it is carried out. Cancel backs out."""
    return Phase(name, {**_ANSWERS, Ask.CANCEL: decline, Ask.CARRY_ON: decline}, listens, values)


def offer(name: str, values: Values = lambda turn: {}) -> Phase:
    """Suggests a command. The player did not ask for this, so cancel exits as it does elsewhere."""
    return Phase(
        name, {**_ANSWERS, Ask.CARRY_ON: agree, Ask.LETS_PLAY: agree}, Listen.ANYTHING, values
    )
