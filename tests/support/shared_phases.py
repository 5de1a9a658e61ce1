"""A way into each phase and side question that both games have."""

from skillkit.model.commands import Ask
from tests.support.clubs import code_of, joins
from tests.support.homes import plays_the_daily
from tests.support.playing import NOON, Player

_TWO_AT_HOME = "this is Emma", "yes", "this is Tom", "yes"
_JOINING = "join a club", "a b c", "yes"
_FOUNDING = "start a club", "a b c", "yes"


def _is_joined(founder):
    joins(founder.world.player("friend"), code_of(founder), "x y z")


def _moves(player):
    player.say(player.next_move)


def _voice_of(speaker):
    return lambda player: player.at(NOON, speaker=speaker)


def _cut_off(player):
    player.world.storage.down = ("read", "commit")


def _third_day_in_a_row(player):
    for days_ago in (2, 1, 0):
        plays_the_daily(player, -days_ago)


def shared_ways(name, start, signing, another_signing):
    return {
        "offer_lesson": (f"open {name}",),
        "offer_level": (f"open {name}", f"open {name}"),
        "offer_daily": (*signing, "skip", f"open {name}"),
        "offer_puzzle": ("next puzzle", Player.wins),
        "offer_reminder": (_third_day_in_a_row,),
        "reminder": (*start, "remind me every day at seven"),
        "moving": start,
        "resume": (*start, f"open {name}"),
        "abandon": (*start, "new game"),
        "abandon_daily": ("daily challenge", _moves, "start over"),
        "give_up": (*start, lambda player: player.touches(Ask.GIVE_UP)),
        "give_up_daily": ("daily challenge", _moves, "give up"),
        "abandon_score": (*signing, "new game"),
        "delete_data": (*start, "delete my data"),
        "again": (*start, "give up"),
        "delete_all": (*start, "delete everyone's data"),
        "is_it_yours": (*start, "this is Tom", "yes"),
        "remove": ("this is Emma", "yes", "this is Tom", "yes", *start, "remove Emma"),
        "is_it_you": (_voice_of("Ann"), "this is Bob"),
        "own_name": (_voice_of("Ann"), f"open {name}", _voice_of("Bob"), f"open {name}"),
        "give_voice": ("this is Emma", "yes", *start, _voice_of("Bob"), "remember my voice"),
        "offer_guest": (_cut_off, f"open {name}"),
        "rename": ("this is Emma", "yes", *start, "call me Amelia"),
        "add_player": (*start, "this is Tom"),
        "did_you_mean": (*start, "go left banana"),
        "who": (*start, "switch player"),
        "match_moving": ("two players",),
        "resume_match": ("this is Emma", "yes", "two players", "switch player", "Tom", "yes"),
        "namesake": ("this is Uncle Bob", "yes", *start, "this is Bob"),
        "everyone": (*_TWO_AT_HOME, *start, "two players"),
        "line_up": (*_TWO_AT_HOME, *start, "three players"),
        "own_initials": (*start, "change my initials"),
        "own_read_back": (*start, "change my initials", "a b c"),
        "club_code": (*start, *_JOINING),
        "join_club": (*start, *_JOINING, "1 1 1 1 1 1 1 1 7"),
        "leave_club": (*start, *_FOUNDING, "leave my club"),
        "member": (*start, *_FOUNDING, _is_joined, "remove a member"),
        "expel": (*start, *_FOUNDING, _is_joined, "remove a member", "x y z"),
        "initials": signing,
        "spelling": (*signing, "a"),
        "read_back": (*signing, "a b c"),
        "last_initials": (*signing, "a b c", "yes", *another_signing),
    }
