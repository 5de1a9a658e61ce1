"""What a screen takes from her own words: notes to show, and offers to make buttons of.

A sentence is shown as it is said, unless `[notes]` has an entry for its key or for a group that
the key is in. The entry has the same blanks, and an empty one shows nothing.
"""

from collections.abc import Iterator, Mapping
from typing import NamedTuple

from skillkit.conversation.phases import AnyTurn
from skillkit.model.commands import Ask, Command
from skillkit.model.request import Heard, Word
from skillkit.speech.catalogue import Phrase, Voice, plain, quoted

# In letters.
_ROOM_FOR_NOTES = 130
# These get the whole stage, as does a phase's help.
_READ = {
    *("rules", "rule", "modes", "stats", "scores.none_yesterday", "club.code", "league.rules"),
    *("household.results", "household.own", "household.yet_to_play", "reminder.routine"),
    "league.not_begun",
}
# What a player must know to go on, or has played in order to hear.
_VITAL = {
    *("start", "lesson", "match.between", "match.begins", "match.won", "match.drawn", "league.won"),
    *("daily.ranked", "daily.tried", "daily.yesterdays"),
}


class Captions(NamedTuple):
    """A game's own: notes in place of long sentences, and what it adds to those two sets."""

    shorter: Mapping[str, Phrase]
    vital: tuple[str, ...]
    read: tuple[str, ...] = ()


def _groups(key: str) -> Iterator[str]:
    while key:
        yield key
        key = key.rpartition(".")[0]


def _entry(said: Phrase, voice: Voice) -> Phrase | None:
    keys = (f"notes.{group}" for group in _groups(said.key))
    return next((Phrase(key, said.values) for key in keys if key in voice.catalogue), None)


def notes(turn: AnyTurn, voice: Voice, own: Captions) -> dict[str, bool]:
    """In the order said, each with whether it is vital.

    Where there is not room for all, the vital come first, and then those with an entry.
    """
    ranked = []
    for number, said in enumerate(turn.reply.lines):
        entry = own.shorter.get(said.key) or _entry(said, voice)
        is_lesser = _VITAL.union(own.vital).isdisjoint(_groups(said.key))
        ranked.append((is_lesser, not entry, number, voice.shown(entry or said)))
    kept, room = {}, _ROOM_FOR_NOTES
    for is_lesser, _, number, note in sorted(ranked):
        if 0 < len(note) <= room:
            kept[number], room = (note, not is_lesser), room - len(note) - 1
    return dict(kept[number] for number in sorted(kept))


def reading(turn: AnyTurn, voice: Voice, own: Captions) -> str:
    """All that she says, if it is the kind of answer that is read rather than glanced at."""
    read = _READ.union(own.read)
    is_read = any(
        not _entry(said, voice) and (said.key.endswith(".help") or set(_groups(said.key)) & read)
        for said in turn.reply.lines
    )
    return " ".join(filter(None, map(voice.shown, turn.reply.lines))) if is_read else ""


def headline(turn: AnyTurn, voice: Voice) -> str:
    """A club's code is there to be copied down, so it is shown large."""
    codes = (said.values["code"] for said in turn.reply.lines if said.key == "club.code")
    return "".join(plain(voice.render(code)) for code in codes)


def offers(turn: AnyTurn, voice: Voice) -> list[tuple[str, Command]]:
    """Whatever she tells the player to say, with what it would mean."""
    said = voice.ssml(*turn.reply.lines, turn.reply.question or turn.words("question"))
    meant = [
        (words, turn.hear(Heard("WordsIntent", {"words": Word(words)})))
        for words in dict.fromkeys(quoted(plain(said)))
    ]
    return [(words, command) for words, command in meant if command is not Ask.UNCLEAR]
