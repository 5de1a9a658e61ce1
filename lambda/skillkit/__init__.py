"""All that a game may import, but for `hearing` and `screens`, which load when they are needed."""

from skillkit.alexa.entry import entry_point
from skillkit.conversation.actions import Actions, Aside, Blanks, Needs, Phase
from skillkit.conversation.phases import AGAIN, MENU, OFFER_LEVEL, phases_with
from skillkit.conversation.reply import Card, Event, Scoreboard, Sound
from skillkit.conversation.routing import agree, carry_out, decline, give_help, out_of_turn
from skillkit.conversation.turn import Dialog, Turn
from skillkit.features.corrections import ask_which, correct_move, in_words, note_move, take_as_new
from skillkit.features.daily import Daily
from skillkit.features.initials import ask_for_initials
from skillkit.features.levels import Levels
from skillkit.features.matches import Matches, contestant
from skillkit.features.modes import Mode, import_all, modes_in
from skillkit.features.puzzles import Puzzles
from skillkit.features.saved_games import may_leave, resume
from skillkit.features.scores import (
    is_listed,
    post,
    row,
    scored,
    tell_games_played,
    tell_list,
    would_be_shown,
)
from skillkit.model.commands import (
    CHANGES,
    HARMLESS,
    Again,
    Ask,
    Command,
    Correction,
    Either,
    Extreme,
    Level,
    Listen,
    Listening,
    Move,
    Number,
    Place,
    Plain,
    Route,
    Run,
    WhatIf,
    along,
)
from skillkit.model.digest import roll
from skillkit.model.direction import Direction, from_letters, to_letters, way
from skillkit.model.game import Deal, Game, Progress, Unranked
from skillkit.model.household import Spent
from skillkit.model.player import Entry
from skillkit.model.profile import MOST_POINTS, Best, Profile, Result
from skillkit.model.request import Heard
from skillkit.model.screen import Browse, Choice, Document, Menu, Scene, Screen
from skillkit.model.skill_level import GRADES
from skillkit.model.tables import NO_SCORE, Line, Rank, Table, Tally
from skillkit.model.value import Value
from skillkit.speech.catalogue import Family, Joint, Listing, Phrase, Voice, phrase, voice_of
from skillkit.speech.grammar import grammar
