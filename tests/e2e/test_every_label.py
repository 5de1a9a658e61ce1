"""A button's label, said where the button is shown, does what the button does."""

import re
from copy import copy

import pytest

from gridgames.alexa.understanding import understanding
from gridgames.skills import SKILLS
from skillkit.model.commands import Ask, to_arguments
from skillkit.model.screen import Browse
from tests.support import walk
from tests.support.languages import LANGUAGES, LOCALE
from tests.support.phases import WAYS_IN


def outcome(player):
    """Alexa takes some words for leaving herself, and then nobody says goodbye."""
    # Each request draws a club code of its own.
    speech = re.sub(r"\d{3}, \d{3}, \d{3}", "", player.last.speech)
    return (speech, player.phase) if player.session else "ended"


def is_understood(player, label, command):
    pressed, said = walk.twin_of(player), walk.twin_of(player)
    pressed.touch(to_arguments(command))
    said.say(label)
    if outcome(said) == outcome(pressed) or said.talk.get("heard") == to_arguments(command):
        return True
    # She may confirm a touch, which could be a slip, where she takes the words at once.
    if pressed.talk.get("aside"):
        pressed.touch(to_arguments(Ask.YES))
    return outcome(said) == outcome(pressed)


def labels_that_fail(player, tried):
    """Two kinds are left out: those that turn a page, and a side question's own two.

    Aloud, those are "yes" and "no", as asking for a thing twice must not agree to it.
    """
    players, turned = [player], set()
    for player in players:
        for command, label in walk.buttons(player).items():
            if isinstance(command, Browse):
                if command not in turned:
                    turned.add(command)
                    players.append(copy(player))
                    players[-1].touch(to_arguments(command))
            elif command not in (Ask.YES, Ask.NO) and (label, command) not in tried:
                tried.add((label, command))
                if not is_understood(player, label, command):
                    yield label, to_arguments(command)


def speaking(language, skill, phase):
    player = walk.arriving_in(skill, phase, "large")
    player.at(player.setting.now, locale=LOCALE[language])
    player.alexa = understanding(skill, language)
    player.touch(to_arguments(Browse()))
    return player


@pytest.mark.parametrize("skill", SKILLS)
@pytest.mark.parametrize("language", LANGUAGES)
def test_each_label_said_aloud_does_what_its_button_does(language, skill):
    """Each is said once, in the first phase that shows it."""
    tried, players = set(), (speaking(language, skill, phase) for phase in WAYS_IN[skill])
    assert [each for player in players for each in labels_that_fail(player, tried)] == []
