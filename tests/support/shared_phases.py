"""A way into each phase and side question that both games have."""

from skillkit.commands import Ask
from tests.support.playing import NOON, Player


def shared_ways(name, start, signing, another_signing):
    return {
        "offer_lesson": (f"open {name}",),
        "offer_level": (f"open {name}", f"open {name}"),
        "offer_daily": (*signing, "skip", f"open {name}"),
        "offer_puzzle": ("next puzzle", Player.wins),
        "moving": start,
        "resume": (*start, f"open {name}"),
        "abandon": (*start, "new game"),
        "abandon_daily": ("daily challenge", "start over"),
        "give_up": (*start, lambda player: player.touches(Ask.GIVE_UP)),
        "give_up_daily": ("daily challenge", "give up"),
        "abandon_score": (*signing, "new game"),
        "delete_data": (*start, "delete my data"),
        "again": (*start, "give up"),
        "delete_all": (*start, "delete everyone's data"),
        "is_it_yours": (*start, "this is Tom"),
        "remove": ("this is Emma", "this is Tom", *start, "remove Emma"),
        "is_it_you": (lambda player: player.at(NOON, speaker="Ann").say("this is Bob"),),
        "rename": ("this is Emma", *start, "call me Amelia"),
        "who": (*start, "switch player"),
        "match_moving": ("two players",),
        "resume_match": ("this is Emma", "two players", "switch player", "Tom"),
        "namesake": ("this is Uncle Bob", *start, "this is Bob"),
        "initials": signing,
        "spelling": (*signing, "a"),
        "read_back": (*signing, "a b c"),
        "last_initials": (*signing, "a b c", "yes", *another_signing),
    }
