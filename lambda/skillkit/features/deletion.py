"""Deleting one player or everyone, with their lines and clubs, in the turn's one commit."""

from typing import Any

from skillkit.conversation.actions import EVERYWHERE, Aside, Blanks
from skillkit.conversation.names import as_name, name_of
from skillkit.conversation.phases import DELETE_ALL, DELETE_DATA, REMOVE, AnyTurn
from skillkit.conversation.reply import Event
from skillkit.conversation.talk import Talk
from skillkit.features.reminders import delete_reminder
from skillkit.model.commands import Ask, Command, Remove
from skillkit.model.player import Player


@EVERYWHERE.on(Ask.DELETE_DATA)
def _delete_own_data(turn: AnyTurn) -> None:
    if turn.has_company:
        # "My" is whoever spoke, if Alexa knows the voice.
        player = turn.household.with_voice(turn.request.person) or turn.player
        _remove(turn, Remove(number=player.number))
    else:
        turn.erases_all = _agrees(turn, DELETE_DATA, Ask.DELETE_DATA, turn.player)


@EVERYWHERE.on(Ask.DELETE_ALL)
def _delete_all_data(turn: AnyTurn) -> None:
    turn.erases_all = _agrees(turn, DELETE_ALL, Ask.DELETE_ALL, *turn.household.players)


def _agrees(turn: AnyTurn, question: Aside[Any, Any], command: Command, *players: Player) -> bool:
    if turn.agreed is not question and any(each.club for each in players):
        turn.say("club.deletion")
    return turn.confirms(question, command)


def tell_erased(turn: AnyTurn, is_whole: bool) -> None:
    delete_reminder(turn)
    turn.say("deleted.all" if is_whole else "deleted.all_but_a_damaged_table")
    turn.reply.events.append(Event.ERASED)
    turn.reply.ends = True


@EVERYWHERE.on(Remove)
def _remove(turn: AnyTurn, said: Remove) -> None:
    household = turn.household
    player = household.numbered(said.number) or household.named(as_name(said.name))
    # Once she has asked, the answer is about that player, and not whoever has their name by then.
    if not (player := household.player(said.player) if said.player else player):
        turn.say("household.nobody")
    elif _agrees(turn, REMOVE, Remove(player.name, player.number, player.id), player):
        _delete(turn, player)


@REMOVE.fills
def _whose(turn: AnyTurn, said: Remove) -> Blanks:
    player = turn.household.player(said.player) or Player("", said.number or 0, said.name)
    return {"name": name_of(turn, player)}


def _delete(turn: AnyTurn, player: Player) -> None:
    days = [each.day for each in player.profile.tries]
    is_whole = turn.scores.unlink(lambda line: line.player == player.id, turn.utc_day, days)
    is_whole &= turn.scores.clubs(turn.utc_day).take_out(player)
    name = name_of(turn, player)
    turn.say("deleted.player" if is_whole else "deleted.player_but_a_damaged_table", name=name)
    turn.reply.events.append(Event.ERASED)
    delete_reminder(turn, player)
    turn.household = turn.household.renaming(player.name, "").without_player(player.id)
    if player.id == turn.session.player:
        turn.talk, turn.reply.ends = Talk(turn.talk.phase), True
        turn.turn_to(None)
