"""Holds a screen to what Alexa says: a button for each offer, and a picture for each outcome."""

import re
from copy import copy, deepcopy

from msgspec import Struct
from msgspec.structs import replace

from gridgames.renderer import VIEWPORTS
from gridgames.skills import SKILLS
from prehistoric_escape.commands import CanGo
from skillkit.model.commands import Ask, JoinClub, Listening, Move, from_arguments, to_arguments
from skillkit.model.request import Heard, Word
from skillkit.model.screen import Browse
from skillkit.speech.catalogue import plain, voice_of
from tests.support.hands import Finger
from tests.support.phases import player_in
from tests.support.playing import World

# Words that she offers, and the button that does the same, where its command is another.
_SAME_AS = {
    ("again", Ask.YES): Ask.PLAY_AGAIN,
    ("again", Ask.NO): Ask.STOP,
    ("go_back", Ask.START_OVER): Ask.PLAY_AGAIN,
    ("last_initials", Ask.NO): Browse("keypad"),
}
# The picture answers these already, or they ask for nothing new.
_SHOWN_ALREADY = {"Moves left", "Explain", "Repeat", "Let me think"}


def arriving_in(skill, phase, device="round"):
    """The round screen has the least room, for words and for buttons."""
    reached = player_in(skill, phase, viewport=VIEWPORTS[device])
    player = Finger(reached.world, reached.setting)
    player.session = reached.session
    player.say("repeat")
    return player


def twin_of(player):
    twin = copy(player)
    twin.world = World(player.skill, deepcopy(player.world.storage))
    twin.handler, twin.stored = twin.world.handle, twin.world.stored
    return twin


def buttons(player):
    """The labels of the targets that make a turn, by command."""
    kinds, glass = SKILLS[player.skill].commands, player.glass
    sent = ((glass.press(target, after=3000), target.label) for target in glass.targets)
    return {from_arguments(arguments, kinds): label for arguments, label in sent if arguments}


def buttons_through_the_menu(player):
    """Also those of each page that can be turned to, nearest first."""
    players, turned = [player], set()
    while players:
        player = players.pop(0)
        for command, label in buttons(player).items():
            yield command, label
            if isinstance(command, Browse) and command not in turned:
                turned.add(command)
                # Turning a page stores nothing, so the world can be shared.
                players.append(copy(player))
                players[-1].touch(to_arguments(command))


def offers(player):
    """What she has just told the player to say, or will after a silence, but for examples."""
    dialog, talk = SKILLS[player.skill], player.talk
    aside = dialog.named.get(talk.get("aside"))
    listening = Listening(dialog.named[talk["phase"]].listens, aside and aside.listens)
    reprompt = plain(player.last.response["response"]["reprompt"]["outputSpeech"]["ssml"])
    found = {Ask.YES: "yes", Ask.NO: "no"} if aside else {}
    for words in re.findall('"([^"]+)"', f"{player.last.speech} {reprompt}"):
        found[dialog.hear(Heard("WordsIntent", {"words": Word(words)}), listening, "en")] = words
    return {command: words for command, words in found.items() if not _is_example(command)}


def _is_example(command):
    """It names one of many answers, such as "top two", which the picture or a keypad takes."""
    has_values = isinstance(command, Struct) and to_arguments(command)[1:]
    return isinstance(command, Move | CanGo) or (has_values and "Score" not in str(command))


def offers_without_a_button(player):
    wanted = offers(player)
    if player.phase == "spelling":
        # It starts the letters again, as the keypad's own key does.
        wanted.pop(Ask.NO, None)
    if JoinClub() in wanted and player.saved.club:
        # A member is told those words only to pass them on.
        del wanted[JoinClub()]
    if Ask.DELETE in wanted:
        # A touch cannot be misheard, so the button is a plain yes.
        wanted[Ask.YES] = wanted.pop(Ask.DELETE)
    found = buttons_through_the_menu(player)
    while wanted and (button := next(found, None)):
        for command in [*wanted]:
            if button[0] in (command, _SAME_AS.get((player.phase, command))):
                del wanted[command]
    return [*wanted.values()]


def look_alikes(outcomes):
    """Of players by what each pressed, the pairs who heard different things and see the same."""
    start, drawn, pairs = outcomes[""], {}, []
    for label, player in outcomes.items():
        if player.last.ended or label in _SHOWN_ALREADY:
            continue
        first = drawn.setdefault(player.glass.picture, label)
        other = outcomes[first]
        are_two_ways_there = _standing(player) == _standing(other) != _standing(start)
        if _heard(player) != _heard(other) and not are_two_ways_there:
            pairs.append((first, label))
    return pairs


def _heard(player):
    text, speech = voice_of(SKILLS[player.skill].package, "en").text, player.last.speech
    return speech.removeprefix(text("okay")).removeprefix(text("welcome.short")).lstrip()


def _standing(player):
    return player.phase, player.game and replace(player.game, id="")


def faults_from(player, pressable):
    """Press each of these on a twin of the player, and check every screen that comes."""
    outcomes, faults = {"": player}, []
    for command, label in pressable.items():
        if not isinstance(command, Browse):
            twin = twin_of(player)
            # Amazon draws its own question about a permission.
            if not twin.touch(to_arguments(command)).permission_token:
                outcomes[label] = twin
            if twin.talk.get("heard") == ["Ask", "unclear"] != player.talk.get("heard"):
                faults.append(f"{label!r} is not understood")
    for label, twin in outcomes.items():
        if not twin.last.ended:
            faults += [
                f"{w!r} has no button after {label!r}" for w in offers_without_a_button(twin)
            ]
    return faults + [f"{one!r} looks like {other!r}" for one, other in look_alikes(outcomes)]
