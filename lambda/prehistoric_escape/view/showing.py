"""Chooses the screen for a turn."""

from prehistoric_escape.commands import ChooseStart
from prehistoric_escape.courses import EXPEDITION_LENGTH, Idea, classic_board
from prehistoric_escape.engine.board import Start
from prehistoric_escape.game import LIVES, Game, Match
from prehistoric_escape.modes.base import mode
from prehistoric_escape.phases import EscapeTurn
from prehistoric_escape.progress import MOST_STARS
from prehistoric_escape.screens import art, crossing, expedition, position
from prehistoric_escape.sketches import BestRoute, ExpeditionMap, LostAt, Prize
from prehistoric_escape.view import buttons
from skillkit import Event, Family, Level, Levels, Phrase, Scene, Screen, Voice, contestant, phrase
from skillkit.screens import BACK, NEW_GAME, PLAY_AGAIN, Captions, View, scores

_label = Family("labels", crossing.LABELS)
# A beginner is told what the orange ground is, as a crossing begins.
_LEVELS_WITH_A_KEY, _STEPS_WITH_A_KEY = (1, 2), 3
_named = Family("idea.named", Idea)
# What she teaches is too long for a note, so the screen has the heart of it.
_SHORTER = {
    "lesson.1": phrase("notes.start.first_game"),
    "lesson.2": _named(Idea.HIDE),
    "lesson.3": phrase("notes.report.wading"),
    "lesson.4": phrase("rule.pits"),
    **{f"idea.taught.{idea}": _named(idea) for idea in Idea},
}
_CAPTIONS = Captions(_SHORTER, vital=("idea", "hint.idea", "lives"))


def screen_for(turn: EscapeTurn, voice: Voice) -> Screen:
    view = View(art.THEME, turn, voice, lambda: buttons.menu_of(turn), _CAPTIONS)
    game = turn.current
    if isinstance(turn.reply.sketch, ExpeditionMap):
        return _map(turn, view, turn.reply.sketch.stars)
    if page := view.page():
        return page
    if turn.scene is Scene.SET_UP:
        return _set_up(turn, view)
    if game is None or turn.scene is not Scene.GAME:
        return view.title()
    if game.match and game.match.is_over:
        return _results(view, game, game.match)
    return _crossing(turn, view, game)


def _set_up(turn: EscapeTurn, view: View) -> Screen:
    board, chosen = classic_board(), turn.draft(ChooseStart())
    return crossing.draw(
        view.panel(view.voice.text("screen.choose"), choices=buttons.in_set_up(chosen)),
        position.before_the_start(board, turn.reply.sketch),
        open_starts=[start for start in board.starts if _agrees(start, chosen)],
        labels=_labels(view.voice),
    )


def _agrees(start: Start, chosen: ChooseStart) -> bool:
    if chosen.side:
        return start.side is chosen.side
    return chosen.number in (None, start.number) and chosen.crossing in (None, start.side.crossing)


def _crossing(turn: EscapeTurn, view: View, game: Game) -> Screen:
    voice, sketch = view.voice, turn.reply.sketch
    shown = position.of(
        game.escape,
        sketch,
        is_new=Event.STARTED in turn.reply.events,
        is_trapped=game.told_no_escape,
        is_given_up=game.given_up,
    )
    its_mode = mode(turn, game)
    heading, *facts = map(voice.shown, _summary(game, its_mode.heading(game), sketch))
    mark, labels = its_mode.mark(game), _labels(voice)
    is_looking_back = game.given_up or isinstance(sketch, BestRoute | LostAt)
    award = None if is_looking_back or game.in_progress else its_mode.prize(game, turn.profile)
    if game.day and game.in_progress:
        award = Prize("heart", game.lives, LIVES, phrase("lives.left", count=game.lives))
    if award:
        labels["award"] = voice.shown(award.label)
        if award.picture == "footprint":
            # Only a week of a streak is drawn.
            facts[-1] = labels["award"]
    panel = view.panel(heading, *facts)
    is_learning = game.level in _LEVELS_WITH_A_KEY or not turn.profile.played
    is_early = len(game.escape.route) < _STEPS_WITH_A_KEY and not game.told_no_escape
    if is_learning and is_early and shown.to_move and shown.seen:
        key = voice.text("screen.seen")
        # It outranks the story, but nothing that she says about a step.
        is_opening = Event.STARTED in turn.reply.events
        panel = panel._replace(notes=[*panel.notes, key], vital=[*panel.vital, *[key] * is_opening])
    return crossing.draw(
        buttons.with_buttons(turn, view, panel, game),
        shown,
        award=award,
        mark=voice.shown(mark) if mark else "",
        labels=labels,
    )


def _summary(game: Game, name: Phrase, sketch: object) -> list[Phrase]:
    """A heading, and then the facts."""
    escape, match = game.escape, game.match
    if isinstance(sketch, BestRoute):
        return [phrase("screen.best_route"), phrase("moves", count=game.par), name]
    if isinstance(sketch, LostAt):
        is_trapped = game.in_progress and game.told_no_escape
        heading = phrase("screen.no_escape" if is_trapped else "screen.lost_at")
        return [heading, phrase("screen.move", move=sketch.escape.moves + 1), name]
    taken = phrase("moves", count=escape.moves)
    if game.penalty:
        taken = phrase("screen.plus", moves=taken, added=game.penalty)
    elif game.in_progress and not game.route:
        taken = phrase("screen.entered", moves=taken)
    facts = [taken, phrase("screen.par", par=game.par)]
    for player, over_par in enumerate(match.results if match else ()):
        facts.append(
            phrase("screen.so_far", player=contestant(game, player), result=_result(over_par))
        )
    outcome = _outcome(game)
    return [outcome, *facts, name] if outcome else [name, *facts]


def _outcome(game: Game) -> Phrase | None:
    if game.in_progress:
        return phrase("screen.no_escape") if game.told_no_escape else None
    if game.given_up:
        return phrase("screen.given_up")
    return phrase("screen.escaped" if game.is_won else "screen.caught")


def _result(over_par: int | None) -> Phrase:
    if over_par is None:
        return phrase("screen.match.lost")
    return phrase("screen.match.over_par" if over_par else "screen.match.at_par", count=over_par)


def _results(view: View, game: Game, match: Match) -> Screen:
    voice = view.voice
    rows = [
        scores.Row(
            voice.shown(contestant(game, player)),
            score=voice.shown(_result(over_par)),
            is_player=player in match.leaders,
        )
        for player, over_par in enumerate(match.results)
    ]
    panel = view.panel(voice.text("screen.results"))
    if not view.turn.aside:
        panel = panel._replace(buttons=view.buttons(PLAY_AGAIN, NEW_GAME, leads=True))
    # The table tells all but her last sentence, which names the winner.
    return scores.draw(art.THEME, panel._replace(notes=panel.notes[-1:]), rows)


def _map(turn: EscapeTurn, view: View, stars: tuple[int, ...]) -> Screen:
    voice, level = view.voice, turn.dialog.mode(Levels).next_level(turn)
    total = voice.text("screen.map_stars", count=sum(stars), most=MOST_STARS * EXPEDITION_LENGTH)
    panel = view.aside_from(voice.text("screen.next_level"))._replace(facts=[total])
    if not (turn.aside or turn.talk.signing):
        play = phrase("screen.agree.offer_level", level=level), Level(level)
        first, second = (BACK, play) if turn.playing else (play, BACK)
        panel = panel._replace(buttons=view.buttons(first, second, leads=True))
    return expedition.draw(
        panel,
        name_of=lambda chapter: voice.text("screen.chapter", number=chapter),
        reached=[
            (won, voice.text("screen.map_level", level=number, count=won))
            for number, won in enumerate((*stars, 0)[:level], 1)
        ],
    )


def _labels(voice: Voice) -> dict[str, str]:
    # Plain strings with no blanks, so there is nothing to render.
    return {name: voice.catalogue[_label(name).key] for name in crossing.LABELS}
