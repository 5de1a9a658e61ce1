"""A way into every phase and side question of TileTrek."""

from tests.support.playing import Player
from tests.support.shared_phases import shared_ways

TREK_START = ("three by three with five moves", "right")
TREK_TILE = (*TREK_START, "left", "right")
TREK_SIGNING = (*TREK_TILE, "eight", "twenty seven")

WAYS_IN = shared_ways(
    "tile trek", TREK_START, TREK_SIGNING, ("four by four with five moves", Player.wins)
) | {
    "size": ("new game",),
    "length": ("four",),
    "tile": TREK_TILE,
    "score": (*TREK_TILE, "eight"),
    "sound_alike": (*TREK_TILE, "eight", "thirty"),
    "match_tile": ("two players", Player.plays_on),
    "recap": (*TREK_START, "recap"),
    "skip_score": (*TREK_TILE, "eight", lambda player: player.with_screen().touch(["Ask", "skip"])),
    "end_marathon": ("marathon", Player.wins, "give up"),
    "moving, in a marathon": ("marathon", Player.wins),
    "menu": ("teach me", Player.wins, "no"),
    "moving, in the lesson": ("teach me", "right"),
    "moving, in practice": ("practice three by three with nine moves", "right"),
    "sum": ("daily challenge", Player.plays_on, "five"),
    "tile, in the daily": ("daily challenge", Player.plays_on),
    "moving, in a later round": ("daily challenge", Player.plays_on, "five", "skip"),
    "initials, after a resume": (*TREK_SIGNING, "open tile trek"),
}
