"""What both games' screens take from the conversation: buttons and score rows."""

from typing import Any

from skillkit.commands import Ask
from skillkit.dialog.turn import Turn
from skillkit.screen import Button, ScoreRow
from skillkit.speech import Voice, plain

_INTENTS = {
    "yes": Ask.YES.value,
    "no": Ask.NO.value,
    "skip": Ask.SKIP.value,
    "back": Ask.CARRY_ON.value,
    "new_game": Ask.NEW_GAME.value,
    "play_again": Ask.PLAY_AGAIN.value,
    "daily": Ask.DAILY.value,
    "next_level": "LevelIntent",
    "high_scores": "HighScoreIntent",
}


def buttons(voice: Voice, *names: str) -> list[Button]:
    return [Button(voice.text(f"screen.{name}"), (_INTENTS[name],)) for name in names]


def answers(turn: Turn[Any], voice: Voice) -> list[Button]:
    """The buttons that answer the pending question, outside play."""
    if turn.state.aside:
        return buttons(voice, "yes", "no")
    if turn.state.signing:
        return buttons(voice, "skip")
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
