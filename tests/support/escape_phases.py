"""A way into every phase and side question of Prehistoric Escape."""

from tests.support.playing import Player
from tests.support.shared_phases import shared_ways

ESCAPE_START = ("top two", "down")
ESCAPE_SIGNING = ("top two", "down three", "down", "down three")

WAYS_IN = shared_ways("prehistoric escape", ESCAPE_START, ESCAPE_SIGNING, ESCAPE_SIGNING) | {
    "start": ("new game",),
    "side": ("three",),
    "row": ("left",),
    "column": ("top",),
    "more_board": (*ESCAPE_START, "describe the board"),
    "go_back": ("bottom five", "up", "why did I lose"),
    "go_back, with no escape left": ("left two", "right", "down", "can I still escape"),
    "hint": (*ESCAPE_START, "hint"),
    "undo": (*ESCAPE_START, "undo"),
    "best_route": (*ESCAPE_START, "give up", "show me the best route"),
    "offer_medal": (*ESCAPE_SIGNING, "skip"),
    "menu": (*ESCAPE_SIGNING, "skip", "no"),
    "again, when caught": ("bottom five", "up"),
    "undo, when caught": ("bottom five", "up", "undo"),
    "moving, on the expedition": ("expedition", "down"),
    "initials, in the daily": ("daily challenge", Player.plays_on),
    "initials, after a resume": (*ESCAPE_SIGNING, "open prehistoric escape"),
}
