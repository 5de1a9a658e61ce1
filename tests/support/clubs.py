"""Founding and joining a club, as players do."""

import re


def code_of(member):
    """As its card gives it."""
    card = member.say("what's my club code").response["response"]["card"]
    return "".join(re.search(r"(\d{3}), (\d{3}), (\d{3})", card["content"]).groups())


def founds(player, initials="a b c"):
    player.says("start a club", initials, "yes")
    return code_of(player)


def joins(player, code, initials="x y z"):
    player.say(f"join club {code}")
    if player.phase == "own_initials":
        player.says(initials, "yes")
    return player.says("yes") if player.phase == "join_club" else player.last.speech


def members(player):
    """The initials in the player's club, as stored."""
    club = player.stored.scores().clubs(player.setting.now.date()).get(player.saved.club)
    return [each.initials for each in club.members] if club else []
