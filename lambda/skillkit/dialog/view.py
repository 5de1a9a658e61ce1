"""What both games' screens take from the conversation: prompts, buttons and score rows."""

from typing import Any

from skillkit.commands import Ask
from skillkit.dialog.routing import asking
from skillkit.dialog.turn import Turn
from skillkit.screen import Button, ScoreRow
from skillkit.speech import Voice, plain

_INTENTS = {
    "skip": Ask.SKIP.value,
    "no_signature": Ask.SKIP.value,
    "give_up": Ask.GIVE_UP.value,
    "back": Ask.CARRY_ON.value,
    "new_game": Ask.NEW_GAME.value,
    "play_again": Ask.PLAY_AGAIN.value,
    "daily": Ask.DAILY.value,
    "next_level": "LevelIntent",
    "high_scores": "HighScoreIntent",
}


def buttons(voice: Voice, *names: str) -> list[Button]:
    return [Button(voice.text(f"screen.{name}"), (_INTENTS[name],)) for name in names]


def _own_words(turn: Turn[Any], voice: Voice, group: str) -> str:
    """The pending question's entry in `screen.GROUP`, if it has one."""
    question = asking(turn)
    key = f"screen.{group}.{question.name}"
    return voice.text(key, **question.values(turn)) if key in voice.catalogue else ""


def short_prompt(turn: Turn[Any], voice: Voice, spoken: str) -> str:
    return _own_words(turn, voice, "prompts") or spoken


def answers(turn: Turn[Any], voice: Voice) -> list[Button]:
    """The buttons that answer the pending question, outside play."""
    if turn.state.aside:
        # A round screen may show this button without its question, so it names what it does.
        yes = _own_words(turn, voice, "agree") or voice.text("screen.yes")
        no = _own_words(turn, voice, "decline") or voice.text("screen.no")
        return [Button(yes, (Ask.YES.value,)), Button(no, (Ask.NO.value,))]
    if turn.state.signing:
        return buttons(voice, "no_signature")
    if turn.playing:
        return buttons(voice, "back")
    if turn.state.phase == "again":
        return buttons(voice, "play_again", "new_game")
    return buttons(voice, "new_game", "daily")


def title_values(turn: Turn[Any], voice: Voice, prompt: str) -> dict[str, Any]:
    is_asking = turn.state.aside or turn.state.signing
    menu = buttons(voice, "new_game", "next_level", "daily", "high_scores")
    return {
        "name": voice.text("screen.name"),
        "tagline": voice.text("screen.tagline"),
        "prompt": prompt,
        "buttons": answers(turn, voice) if is_asking else menu,
    }


def score_values(turn: Turn[Any], voice: Voice, prompt: str) -> dict[str, Any]:
    assert turn.scoreboard is not None
    heading, lines = turn.scoreboard
    nameless = voice.text("screen.no_initials")
    return {
        "heading": plain(voice.ssml(heading)),
        "rows": [
            ScoreRow(plain(voice.ssml(label)), initials or nameless, str(score), is_player)
            for label, initials, score, is_player in lines
        ],
        "empty_label": voice.text("screen.no_scores"),
        "prompt": prompt,
        "buttons": answers(turn, voice),
    }
