"""Posting a score, and telling the player about tables and their own figures."""

from msgspec.structs import replace

from skillkit.conversation.names import name_of, name_the_player
from skillkit.conversation.phases import AnyTurn
from skillkit.conversation.reply import Row, Scoreboard, Sound
from skillkit.model.player import Entry, Player
from skillkit.model.streaks import streak_on
from skillkit.model.tables import LINES_A_HOME, Line, Lines, Table, place_of
from skillkit.speech.catalogue import Listing, Phrase, phrase


def spelled(letters: str) -> Phrase:
    return phrase("spelled", letters=letters)


def holder(line: Line) -> Phrase:
    return spelled(line.initials) if line.initials else phrase("scores.anonymous")


def scored(line: Line) -> Phrase:
    return phrase("scores.line", holder=holder(line), count=line.score)


def row(turn: AnyTurn, label: Phrase, line: Line) -> Row:
    return Row(label, line.initials, line.score, line.player == turn.player.id)


def show_list(turn: AnyTurn, heading: Phrase, lines: Lines) -> None:
    rows = [
        row(turn, phrase("scores.place", place=place), line) for place, line in enumerate(lines, 1)
    ]
    turn.reply.scoreboards.append(Scoreboard(heading, rows))


def tell_list(
    turn: AnyTurn,
    table: Table,
    heading: Phrase,
    most: int | None = None,
    if_empty: Phrase | None = None,
) -> bool:
    """Read out a list's best lines. False if it cannot be read."""
    lines = turn.scores.lines(table)
    if lines is None:
        turn.say("scores.out_of_reach")
        return False
    if lines:
        told = [scored(line) for line in lines[: most or table.shown]]
        turn.say("scores.list", heading=heading, lines=Listing(told, "semicolon"))
    else:
        turn.tell(if_empty or phrase("scores.empty", heading=heading))
    show_list(turn, heading, lines[: most or table.shown])
    return True


def tell_post(turn: AnyTurn, entry: Entry, given: str, lines: Lines | None) -> None:
    """Say where a score with the `given` initials stands on its table."""
    table, place = turn.dialog.tables.named(entry.table), place_of(lines or (), entry.game_id)
    if lines is None:
        turn.say("post.closed" if table.is_closed(turn.utc_day) else "post.unreadable")
    elif table.is_record and place != 1:
        turn.say("post.overtaken" if place else "post.beaten", best=scored(lines[0]))
    elif place is None:
        holders = [line.player for line in lines if line.player in _home(turn)]
        if turn.player.id in holders:
            turn.say("post.own_is_better")
        else:
            turn.say("post.home_is_full" if len(holders) >= LINES_A_HOME else "post.pushed_off")
    elif table.day:
        # She has told the standing among all of the day's players, which a place would only blur.
        turn.say("post.daily" if given else "okay", initials=spelled(given))
        show_list(turn, table.heading, lines[: table.shown])
    elif place > table.shown:
        turn.say("post.below", place=place, shown=table.shown)
    else:
        if place == 1:
            turn.sound(Sound.RECORD)
        initials = lines[place - 1].initials
        if table.is_record:
            holder = spelled(initials)
            turn.say(
                "post.record" if initials else "post.nameless", initials=holder, count=entry.score
            )
        elif initials:
            turn.say(
                "post.listed" if given else "post.still",
                initials=spelled(initials),
                place=place,
            )
        else:
            turn.say("post.anonymous", place=place)
        show_list(turn, table.heading, lines[: table.shown])


def tell_games_played(turn: AnyTurn) -> bool:
    """The part of "my stats" that both games share. False if there is nothing more to tell."""
    # "What level am I on" asks for these too.
    if turn.playing and turn.game.level:
        turn.say("level.name", level=turn.game.level)
    # In the middle of another's game, "my" is still whoever spoke.
    speaker = turn.household.with_voice(turn.request.person) or turn.player
    is_anothers = speaker != turn.player and speaker.voice != turn.session.helper
    if is_anothers or (turn.has_company and turn.is_in_a_match):
        tell_games_of(turn, speaker)
        return False
    if turn.has_company:
        name_the_player(turn)
    profile = turn.profile
    if not profile.played:
        turn.say("stats.none")
        return False
    turn.say("stats.games", count=profile.played, won=profile.won)
    if profile.longest_streak:
        turn.say("stats.streak", count=streak_of(turn, turn.player), longest=profile.longest_streak)
    return True


def tell_games_of(turn: AnyTurn, player: Player) -> None:
    name, profile = name_of(turn, player), player.profile
    turn.say("stats.their_games", name=name, count=profile.played, won=profile.won)
    if profile.played:
        turn.say("stats.their_streak", name=name, count=streak_of(turn, player))


def streak_of(turn: AnyTurn, player: Player) -> int:
    streak = streak_on(player.profile.streaks, str(turn.today), turn.zone)
    return streak.days if streak else 0


def post(turn: AnyTurn, entry: Entry, initials: str = "") -> Lines | None:
    """The table with the score on it, if it is good enough. None if the table takes no more."""
    table = turn.dialog.tables.named(entry.table)
    if table.is_closed(turn.utc_day):
        return None
    lines = turn.scores.post(table, _line(turn, entry, initials), _home(turn))
    if not table.day and place_of(lines or (), entry.game_id) == 1:
        records = turn.profile.records | {table.name: entry.score}
        turn.profile = replace(turn.profile, records=records)
    return lines


def is_listed(turn: AnyTurn, entry: Entry, initials: str = "") -> bool:
    """Post a score before any question about initials, and say whether others will hear it."""
    table = turn.dialog.tables.named(entry.table)
    lines = turn.scores.try_to_post(table, _line(turn, entry, initials), _home(turn))
    return table.shows(lines or (), entry.game_id)


def would_be_shown(turn: AnyTurn, table: Table, score: int) -> bool:
    lines, line = turn.scores.lines(table), Line(turn.game.id, turn.player.id, score)
    after = () if lines is None else table.with_line(lines, line, _home(turn))
    return table.shows(after, line.game_id)


def _home(turn: AnyTurn) -> list[str]:
    return [player.id for player in turn.household.players]


def _line(turn: AnyTurn, entry: Entry, initials: str = "") -> Line:
    return Line(entry.game_id, turn.player.id, entry.score, initials, str(turn.utc_day))
