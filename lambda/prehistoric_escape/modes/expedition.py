"""The levels: four lessons, and then a story in which each needs an idea. They earn stars."""

from typing import ClassVar

from msgspec.structs import replace

from prehistoric_escape.commands import EscapeAsk, Rule
from prehistoric_escape.courses import (
    EXPEDITION_LENGTH,
    LESSONS,
    Idea,
    chapter_of,
    expedition,
    idea_of,
)
from prehistoric_escape.game import Game
from prehistoric_escape.modes.base import EscapeMode, suggest_asking_why
from prehistoric_escape.phases import ANYWHERE, EscapeTurn
from prehistoric_escape.progress import MOST_STARS, Progress
from prehistoric_escape.report import opening
from prehistoric_escape.sketches import ExpeditionMap, Prize
from skillkit import (
    Ask,
    Deal,
    Family,
    Levels,
    Listing,
    Menu,
    Phrase,
    Profile,
    Result,
    Unranked,
    may_leave,
    phrase,
)

_TWO_STARS_OVER_PAR = 4
_LEVELS_NAMED = 5

_lesson = Family("lesson", LESSONS)
_story = Family("story", range(1, EXPEDITION_LENGTH + 1))
_taught, _named = Family("idea.taught", Idea), Family("idea.named", Idea)


class Expedition(Levels[Game], EscapeMode):
    name = "expedition"
    count = EXPEDITION_LENGTH
    menu: ClassVar[Menu] = {"play": [(phrase("screen.map"), EscapeAsk.EXPEDITION_MAP)]}
    cost_of_help = phrase("cost.expedition")
    cost_of_the_route = phrase("cost.level_today")
    offer_to_go_back = phrase("go_back.expedition")

    def heading(self, game: Game) -> Phrase:
        return phrase("screen.heading.expedition", level=game.level)

    def mark(self, game: Game) -> Phrase | None:
        return phrase("screen.one_star") if game.unranked else None

    def prize(self, game: Game, profile: Profile) -> Prize | None:
        won = stars(game)
        return Prize("star", won, MOST_STARS, phrase("stars", count=won)) if game.is_won else None

    def of_level(self, deal: Deal, level: int) -> Game:
        return replace(self.new(deal, expedition(level)), level=level)

    def course_name(self, turn: EscapeTurn, game: Game) -> str:
        """Stars are nobody else's affair, so a level is spent only for the player who asked."""
        return f"level {game.level} for {turn.player.number}"

    def introduce(self, turn: EscapeTurn) -> None:
        level = turn.game.level
        turn.say("level.name", level=level)
        if turn.game.unranked is Unranked.SPENT:
            turn.say("start.told_level")
        if not turn.profile.brief:
            turn.tell(_story(level))
        turn.tell(*opening(turn.game, explains_par=level == 1 or not turn.profile.played))
        # An idea is taught on the first level that needs it, and only named after that.
        if not (idea := idea_of(level)):
            turn.tell(_lesson(level))
        else:
            turn.tell(_named(idea) if idea in map(idea_of, range(1, level)) else _taught(idea))

    def result(self, game: Game) -> Result:
        gain = Progress.of_level(game.level, stars(game)) if game.is_won else None
        return replace(super().result(game), gain=gain)

    def finish(self, turn: EscapeTurn) -> None:
        game, before = turn.game, turn.profile
        self.conclude(turn)
        suggest_asking_why(turn, before)
        if game.is_won:
            turn.say("escaped.helped" if game.unranked else "escaped.stars", count=stars(game))
        self.what_next(turn)

    def what_next(self, turn: EscapeTurn) -> None:
        (self.offer_the_next if turn.game.is_won else super().what_next)(turn)


MODE = Expedition()


def stars(game: Game) -> int:
    if game.unranked or game.escape.moves > game.par + _TWO_STARS_OVER_PAR:
        return 1
    return MOST_STARS if game.escape.moves <= game.par else 2


@ANYWHERE.on(Ask.TEACH)
def _teach(turn: EscapeTurn) -> None:
    if may_leave(turn, Ask.TEACH):
        MODE.begin(turn, MODE.of_level(turn.deal, 1))


@MODE.on(Rule.TRICK)
def _teach_the_idea(turn: EscapeTurn) -> None:
    """She names it as the level begins, so it is no hint. A level may have been redrawn since."""
    level = turn.game.level
    idea = idea_of(level) if turn.game.course == expedition(level) else None
    turn.tell(_taught(idea) if idea else phrase("rule.trick"))


@ANYWHERE.on(EscapeAsk.EXPEDITION_MAP)
def _tell_progress(turn: EscapeTurn) -> None:
    if turn.is_guest:
        turn.say("level.out_of_reach")
        return
    progress = Progress.of(turn.profile)
    turn.reply.sketch = ExpeditionMap(progress.stars)
    turn.say(
        "expedition.so_far" if progress.levels_won else "expedition.not_begun",
        chapter=chapter_of(MODE.next_level(turn)),
        won=progress.levels_won,
        levels=EXPEDITION_LENGTH,
        stars=phrase("stars", count=sum(progress.stars)),
    )


@ANYWHERE.on(EscapeAsk.STARS_LEFT)
def _tell_stars_left(turn: EscapeTurn) -> None:
    stars = Progress.of(turn.profile).stars
    if not any(stars):
        _tell_progress(turn)
        return
    short = [level for level, won in enumerate(stars, 1) if 0 < won < MOST_STARS]
    turn.say(
        "expedition.many_short" if short[_LEVELS_NAMED:] else "expedition.short",
        count=len(short),
        levels=Listing(short[:_LEVELS_NAMED]),
    )
    turn.reply.sketch = ExpeditionMap(stars)
