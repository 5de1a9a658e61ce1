"""Every response is within Alexa's limit, and even the largest keeps its screen."""

import json

import pytest
from msgspec.structs import replace

from gridgames.renderer import VIEWPORTS
from gridgames.skills import SKILLS
from prehistoric_escape.courses import EXPEDITION_LENGTH, classic_pars
from prehistoric_escape.progress import Progress
from skillkit.alexa import size
from skillkit.model.profile import TRIES_REMEMBERED, Try
from skillkit.model.streaks import STREAKS_KEPT, Streak
from tests.support.playing import ESCAPE, TREK, World
from tools.pictures import longer_words

ZONE = "America/Argentina/Buenos_Aires"
ASKED = {
    TREK: ["what are the rules", "recap", "yes", "give up", "explain", "repeat", "my stats"],
    ESCAPE: [
        *("describe the board", "what are the rules", "what if I go left", "hint", "yes"),
        *("give up", "best route", "yes", "repeat", "show me the expedition map"),
    ],
}


def veteran(skill):
    """With two saved games, one of them as long as can be, and all that a profile remembers."""
    player = World(skill).player(viewport=VIEWPORTS["large"])
    player.say("daily challenge")
    if skill == TREK:
        player.say("ten by ten with fifty moves")
        player.plays_on()
    else:
        player.say("top two")
        player.says(*["left", "right"] * 89)
    everything = replace(
        player.profile,
        bests=dict.fromkeys(SKILLS[skill].tables.permanent, 5000),
        tries=tuple(Try(f"2027-02-{28 - n}", 5000) for n in range(TRIES_REMEMBERED)),
        streaks=(Streak("2027-02-01", "2027-02-28", 28, ZONE),) * STREAKS_KEPT,
    )
    if skill == ESCAPE:
        progress = Progress((3,) * EXPEDITION_LENGTH, tuple(classic_pars()))
        everything = replace(everything, progress=progress)
    stored = replace(player.saved, name="Maximiliana Alexandrina", profile=everything)
    player.stored.change_household(player, lambda household: household.with_player(stored))
    return player


@pytest.mark.parametrize("skill", SKILLS)
def test_a_veteran_with_longer_words_always_has_a_screen(skill):
    player, sizes = veteran(skill), []
    assert len(player.saved.games) == 2
    with longer_words():
        for sentence in ASKED[skill]:
            sizes.append(len(json.dumps(player.say(sentence).response)))
            assert player.last.screen, sentence
    assert 18_000 < max(sizes) < 24_000


@pytest.mark.parametrize("spared", range(4))
def test_the_card_is_left_out_first_then_the_animation_and_then_the_screen(monkeypatch, spared):
    def won():
        player = World(ESCAPE).player(viewport=VIEWPORTS["large"])
        player.say("top two")
        player.wins()
        return player.last

    whole = trimmed = won()
    for _ in range(spared):
        monkeypatch.setattr(size, "MOST_BYTES", len(json.dumps(trimmed.response)))
        trimmed = won()
    parts, sent = ['"Simple"', '"AnimateItem"', '"directives"'], json.dumps(trimmed.response)
    assert [part for part in parts if part in sent] == parts[spared:]
    assert trimmed.speech == whole.speech and trimmed.response["sessionAttributes"]
