"""The part of the conversation that both games share. Each game's `phases.py` has the rest."""

from typing import Any

from skillkit.conversation.actions import Actions, Aside, Needs, Phase
from skillkit.conversation.turn import Turn
from skillkit.model.commands import (
    AddPlayer,
    Ask,
    ClubAsk,
    Command,
    GiveVoice,
    JoinClub,
    Letters,
    Level,
    Listen,
    Namesake,
    PlayTogether,
    Remove,
    RemoveMember,
    Rename,
    ThisIs,
)
from skillkit.model.game import Game
from skillkit.model.reminders import Remind
from skillkit.model.screen import Scene

AnyTurn = Turn[Game]

# A launch offers one thing.
RESUME = Aside[AnyTurn, Ask]("resume", Listen.OFFER, Ask)
OFFER_LESSON = Aside[AnyTurn, Ask]("offer_lesson", Listen.OFFER, Ask, Scene.GAME)
OFFER_DAILY = Aside[AnyTurn, Ask]("offer_daily", Listen.OFFER, Ask, Scene.GAME)
OFFER_LEVEL = Aside[AnyTurn, Level]("offer_level", Listen.OFFER, Level, Scene.GAME)
OFFER_PUZZLE = Aside[AnyTurn, Ask]("offer_puzzle", Listen.OFFER, Ask, Scene.GAME)
RESUME_MATCH = Aside[AnyTurn, Ask]("resume_match", Listen.OFFER, Ask, Scene.GAME)
# Storage has failed.
OFFER_GUEST = Aside[AnyTurn, Ask]("offer_guest", Listen.OFFER, Ask, Scene.TITLE)

# A household: who is playing, and is a newcomer the one who has played here all along?
WHO = Phase[AnyTurn]("who", Listen.NAME)
OWN_NAME = Phase[AnyTurn]("own_name", Listen.NAME)
IS_IT_YOURS = Aside[AnyTurn, Ask]("is_it_yours", Listen.OFFER, Ask, Scene.TITLE)
IS_IT_YOU = Aside[AnyTurn, ThisIs]("is_it_you", Listen.CONSENT, ThisIs, Scene.TITLE)
NAMESAKE = Aside[AnyTurn, Namesake]("namesake", Listen.CONSENT, Namesake, Scene.TITLE)
ADD_PLAYER = Aside[AnyTurn, AddPlayer]("add_player", Listen.CONSENT, AddPlayer, Scene.TITLE)
GIVE_VOICE = Aside[AnyTurn, GiveVoice]("give_voice", Listen.CONSENT, GiveVoice, Scene.TITLE)
RENAME = Aside[AnyTurn, Rename]("rename", Listen.CONSENT, Rename, Scene.TITLE)

# Who is to play a match: everyone at home, or else those who are named?
EVERYONE = Aside[AnyTurn, PlayTogether]("everyone", Listen.OFFER, PlayTogether, Scene.TITLE)
LINE_UP = Phase[AnyTurn]("line_up", Listen.NAME)

# A high score gets its initials: all at once, or a letter at a time.
INITIALS = Phase[AnyTurn]("initials", Listen.LETTERS, needs=Needs.SCORE_TO_SIGN)
SPELLING = Phase[AnyTurn]("spelling", Listen.LETTERS, needs=Needs.SCORE_TO_SIGN)
READ_BACK = Aside[AnyTurn, Letters]("read_back", Listen.READ_BACK, Letters)
LAST_INITIALS = Aside[AnyTurn, Letters]("last_initials", Listen.READ_BACK, Letters)
# And initials that are given with no score to sign.
OWN_INITIALS = Phase[AnyTurn]("own_initials", Listen.LETTERS)
OWN_READ_BACK = Aside[AnyTurn, Letters]("own_read_back", Listen.READ_BACK, Letters)

# Clubs: a code, a few digits at a time if need be, and whom the founder wants removed.
CLUB_CODE = Phase[AnyTurn]("club_code", Listen.CODE)
JOIN_CLUB = Aside[AnyTurn, JoinClub]("join_club", Listen.READ_BACK, JoinClub, Scene.TITLE)
LEAVE_CLUB = Aside[AnyTurn, ClubAsk]("leave_club", Listen.CONSENT, ClubAsk, Scene.TITLE)
MEMBER = Phase[AnyTurn]("member", Listen.LETTERS)
EXPEL = Aside[AnyTurn, RemoveMember]("expel", Listen.CONSENT, RemoveMember, Scene.TITLE)

# Between games: the same once more, or what else?
AGAIN = Phase[AnyTurn]("again", Listen.CHOICE)
MENU = Phase[AnyTurn]("menu", Listen.CHOICE)

# What cannot be taken back is asked about first.
ABANDON = Aside[AnyTurn, Command]("abandon", Listen.CONSENT, Command, Scene.TITLE)
ABANDON_DAILY = Aside[AnyTurn, Command]("abandon_daily", Listen.CONSENT, Command, Scene.TITLE)
ABANDON_SCORE = Aside[AnyTurn, Command]("abandon_score", Listen.CONSENT, Command, Scene.TITLE)
GIVE_UP = Aside[AnyTurn, Ask]("give_up", Listen.CONSENT, Ask, Scene.TITLE)
GIVE_UP_DAILY = Aside[AnyTurn, Ask]("give_up_daily", Listen.CONSENT, Ask, Scene.TITLE)
DELETE_DATA = Aside[AnyTurn, Ask]("delete_data", Listen.CONSENT, Ask, Scene.TITLE)
DELETE_ALL = Aside[AnyTurn, Ask]("delete_all", Listen.CONSENT, Ask, Scene.TITLE)
REMOVE = Aside[AnyTurn, Remove]("remove", Listen.CONSENT, Remove, Scene.TITLE)
# Alexa can send a no as her own yes, with none of its words. So these need the word "delete".
DELETIONS = DELETE_DATA, DELETE_ALL, REMOVE

# The daily reminder: would the player like one, and at this time?
OFFER_REMINDER = Aside[AnyTurn, Remind]("offer_reminder", Listen.OFFER, Remind)
REMINDER = Aside[AnyTurn, Remind]("reminder", Listen.TIME, Remind, Scene.TITLE)

# Hearing was unsure of something that would change the game.
DID_YOU_MEAN = Aside[AnyTurn, Command]("did_you_mean", Listen.CONSENT, Command)

# For a guest, these come first.
AS_GUEST = Actions[AnyTurn]()


def phases_with(module: dict[str, Any]) -> tuple[Phase[Any] | Aside[Any, Any], ...]:
    """Those among a game's own names, and then these, so that none is left unlisted."""
    names = (*module.values(), *globals().values())
    return tuple(dict.fromkeys(each for each in names if isinstance(each, Phase | Aside)))
