"""Turns what Alexa heard into one of this game's commands."""

from skillkit import Command, Heard, Listening


def hear(heard: Heard, listening: Listening, language: str) -> Command:
    # A launch has no words, so a cold start does not wait for the reader.
    from prehistoric_escape.hearing.intents import READER

    return READER.hear(heard, listening, language)
