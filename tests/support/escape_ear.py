"""Asks Prehistoric Escape about any position, and checks what is heard."""

from prehistoric_escape.courses import Course
from prehistoric_escape.dialog import DIALOG
from prehistoric_escape.engine.board import Space, Start
from prehistoric_escape.modes import classic
from skillkit.conversation.routing import carry_out
from skillkit.conversation.talk import Session, Talk
from skillkit.conversation.turn import Turn
from skillkit.conversation.voicing import voiced
from skillkit.model.game import Deal
from skillkit.model.household import Household
from skillkit.model.player import Player
from skillkit.model.request import Device, Heard, Request, Word
from skillkit.speech.catalogue import Voice, catalogue, plain
from skillkit.storage.scores import Scores
from tests.support.playing import NOON
from tools.players.escape_ear import pages, places, shapes, terrain


def spaces(speech):
    return [Space(*place) for place in places(speech)]


def position(board, start):
    """A game on any board, whatever its par."""
    return classic.MODE.new(Deal("game", 0), Course(board, Start.parse(start), par=1))


def _turn(game, words="", talk=None):
    """With no envelope and no storage, so that thousands of positions can be asked about."""
    heard = Heard("WordsIntent", {"words": Word(words)})
    request = Request("request", 0, "account", None, "en-US", NOON, Device(), heard)
    session, household = Session("talk", player="ear"), Household((Player("ear"),))
    turn = Turn(DIALOG, request, session, Talk(), household, Scores(None, DIALOG.tables), str)
    turn.game = game
    if talk:
        turn.talk = talk
    else:
        turn.enter()
    return turn


def reply_to(game, command):
    turn = _turn(game)
    carry_out(turn, command)
    return turn.reply


def answer(game, command):
    """Without the question that follows it."""
    return plain(Voice(catalogue(DIALOG.package, "en")).ssml(*reply_to(game, command).lines))


def answering(game):
    """A function from a question about this position to all that she says."""
    talk = _turn(game).talk

    def ask(words):
        turn = _turn(game, words, talk)
        carry_out(turn, turn.command())
        return plain(voiced(turn).speech)

    return ask


def check_description(course):
    """It is whole, nearest first, and 40 words at a time. Returns its pages."""
    heard = pages(answering(position(course.board, str(course.start))))
    assert max(len(page.split()) for page in heard) <= 40
    assert terrain(heard, course.start.space) == course.board.rows
    row, column = course.start.space
    distances = [
        min(abs(r - row) + abs(c - column) for r, c in covered)
        for _, covered in shapes(" ".join(heard), (row, column))
    ]
    assert distances == sorted(distances)
    return heard
