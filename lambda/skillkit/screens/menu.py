"""The menu that every screen leads to: pages of choices, by name."""

from skillkit.conversation.phases import AnyTurn
from skillkit.features.saved_games import other_games
from skillkit.model.commands import (
    Ask,
    ClubAsk,
    Command,
    JoinClub,
    Level,
    PlayTogether,
    RemoveMember,
)
from skillkit.model.profile import Profile
from skillkit.model.reminders import Remind, ReminderAsk
from skillkit.model.screen import Browse, Choice, Menu
from skillkit.speech.catalogue import Family, phrase

TOP = "menu"
_PAGES = TOP, "game", "play", "puzzles", "together", "club", "scores", "records", "help", "settings"
page_name = Family("screen.pages", (*_PAGES, "reminder"))

NEW_GAME: Choice = phrase("screen.new_game"), Ask.NEW_GAME
NEXT_LEVEL: Choice = phrase("screen.next_level"), Level()
DAILY: Choice = phrase("screen.daily"), Ask.DAILY
PLAY_AGAIN: Choice = phrase("screen.play_again"), Ask.PLAY_AGAIN
START_OVER: Choice = phrase("screen.start_over"), Ask.START_OVER
GIVE_UP: Choice = phrase("screen.give_up"), Ask.GIVE_UP
SKIP_INITIALS: Choice = phrase("screen.skip_initials"), Ask.SKIP
CANCEL: Choice = phrase("screen.cancel"), Ask.CANCEL
BACK: Choice = phrase("screen.back"), Browse()
_IN_NO_CLUB: list[Choice] = [
    (phrase("screen.start_club"), ClubAsk.START_CLUB),
    (phrase("screen.join_club"), JoinClub()),
]
_IN_A_CLUB: list[Choice] = [
    (phrase("screen.club_scores"), ClubAsk.CLUB_SCORES),
    (phrase("screen.club_last_week"), ClubAsk.CLUB_LAST_WEEK),
    (phrase("screen.club_members"), ClubAsk.CLUB_MEMBERS),
    (phrase("screen.club_code"), ClubAsk.CLUB_CODE),
    (phrase("screen.new_club_code"), ClubAsk.NEW_CLUB_CODE),
    (phrase("screen.remove_member"), RemoveMember()),
    (phrase("screen.leave_club"), ClubAsk.LEAVE_CLUB),
]
TIMES: list[Choice] = [
    (phrase("screen.reminder.morning"), Remind(8 * 60)),
    (phrase("screen.reminder.afternoon"), Remind(16 * 60)),
    (phrase("screen.reminder.evening"), Remind(19 * 60)),
]
_REMINDER: list[Choice] = [
    *TIMES,
    (phrase("screen.reminder.now"), Remind()),
    (phrase("screen.reminder.tell"), ReminderAsk.MY_REMINDER),
    (phrase("screen.reminder.stop"), ReminderAsk.STOP_REMINDER),
    (phrase("screen.reminder.routine"), ReminderAsk.ROUTINE),
]


def door(page: str) -> Choice:
    return page_name(page), Browse(page)


def whole(turn: AnyTurn, own: Menu) -> Menu:
    """A game's `own` choices follow the shared ones, but on "game", where they lead."""
    pages: Menu = {
        "game": [*own.get("game", ()), *_about_the_game(turn)],
        "play": [NEW_GAME, NEXT_LEVEL, DAILY, (phrase("screen.yesterday"), Ask.YESTERDAY)],
        "puzzles": [
            (phrase("screen.next_puzzle"), Ask.NEXT_PUZZLE),
            (phrase("screen.easier"), Ask.EASIER),
            (phrase("screen.harder"), Ask.HARDER),
        ],
        "together": [
            *((phrase("screen.players", count=n), PlayTogether(n)) for n in (2, 3, 4)),
            (phrase("screen.switch_player"), Ask.SWITCH_PLAYER),
            door("club"),
        ],
        "scores": [
            (phrase("screen.daily_scores"), Ask.DAILY_SCORES),
            (phrase("screen.household_scores"), Ask.HOUSEHOLD_SCORES),
            *[(phrase("screen.league"), Ask.LEAGUE)] * turn.has_company,
            *[(phrase("screen.last_week"), Ask.LAST_WEEK)] * turn.has_company,
            *[(phrase("screen.match_wins"), Ask.MATCH_WINS)] * bool(turn.household.wins),
            (phrase("screen.stats"), Ask.STATS),
        ],
        "help": [
            (phrase("screen.teach"), Ask.TEACH),
            (phrase("screen.rules"), Ask.RULES),
            (phrase("screen.modes"), Ask.MODES),
            (phrase("screen.help"), Ask.HELP),
            (phrase("screen.wait"), Ask.WAIT),
            (phrase("screen.repeat"), Ask.REPEAT),
        ],
        "settings": [
            (phrase("screen.brief"), Ask.BRIEF_MODE),
            (phrase("screen.full"), Ask.FULL_MODE),
            (phrase("screen.slower"), Ask.SLOWER),
            (phrase("screen.faster"), Ask.FASTER),
            (phrase("screen.sounds_off"), Ask.SOUNDS_OFF),
            (phrase("screen.sounds_on"), Ask.SOUNDS_ON),
            *[(phrase("screen.change_initials"), Ask.CHANGE_INITIALS)] * (not turn.talk.signing),
            door("reminder"),
            (phrase("screen.delete_data"), Ask.DELETE_DATA),
            (phrase("screen.delete_all"), Ask.DELETE_ALL),
        ],
    }
    top = [
        *(door(page) for page, choices in pages.items() if choices),
        (phrase("screen.stop"), Ask.STOP),
    ]
    club = _IN_A_CLUB if turn.player.club else _IN_NO_CLUB
    menu = {TOP: top, **pages, "club": club, "reminder": _REMINDER}
    of_modes = (mode.menu for mode in turn.dialog.modes.values())
    for more in (own, *of_modes):
        menu |= {page: [*menu.get(page, ()), *more[page]] for page in more if page != "game"}
    return menu


def _about_the_game(turn: AnyTurn) -> list[Choice]:
    choices = [START_OVER, GIVE_UP] if turn.playing else [PLAY_AGAIN] * bool(turn.current)
    if turn.talk.signing:
        choices.append(SKIP_INITIALS)
    if other_games(turn):
        choices.append((phrase("screen.other_game"), Ask.OTHER_GAME))
    return choices


def in_force(profile: Profile) -> list[Command]:
    """The settings that are marked as chosen."""
    return [
        Ask.BRIEF_MODE if profile.brief else Ask.FULL_MODE,
        Ask.SOUNDS_ON if profile.has_sounds else Ask.SOUNDS_OFF,
        *[Ask.FASTER if profile.pace > 0 else Ask.SLOWER] * bool(profile.pace),
    ]
