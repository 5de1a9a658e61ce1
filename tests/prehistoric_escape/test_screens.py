import json
import random
import re
from datetime import timedelta
from itertools import pairwise

import pytest

from gridgames.renderer import VIEWPORTS
from prehistoric_escape import courses
from prehistoric_escape.engine.board import Side, Space
from prehistoric_escape.engine.escape import Escape, Outcome, Refused
from prehistoric_escape.engine.solver import best_route
from prehistoric_escape.screens import animation, crossing, paths, position
from prehistoric_escape.screens.lengths import MARGIN
from prehistoric_escape.sketches import Moved
from skillkit.model.commands import Level
from skillkit.model.direction import Direction, to_letters
from tests.support import escape_screens as samples
from tests.support.escape_screens import MIDWAY, SCREENS, played
from tests.support.glass import Glass
from tests.support.playing import NOON, World

ESCAPE = "prehistoric-escape"


def viewer(*sentences):
    player = World(ESCAPE).player(viewport=VIEWPORTS["large"])
    player.says(*sentences)
    return player


def shown(player):
    return player.last.screen["datasources"]["d"]


def drawn(data, art):
    return [thing for thing in data["things"] if thing["art"] == art]


def space_of(thing):
    left, top, width, height = thing["at"]
    return Space(round(top + height / 2 - MARGIN + 0.5), round(left + width / 2 - MARGIN + 0.5))


def buttons(player):
    return [button["text"] for button in shown(player)["buttons"]]


def wander(escape, steps, dice):
    """As many safe steps as can be found at random, up to that many."""
    for _ in range(4 * steps):
        try:
            ahead = escape.step(dice.choice([*Direction]))
        except Refused:
            continue
        if ahead.outcome is Outcome.PLAYING and len(ahead.route) <= steps:
            escape = ahead
    return escape


def offset_at(curve, time):
    """What an APL path easing makes of an animation from that distance to nought."""
    distance, easing = curve or (0, "linear")
    numbers = [0, 0, *map(float, re.findall(r"-?[\d.]+", easing)), 1, 1]
    for (t0, v0), (t1, v1) in pairwise(zip(numbers[::2], numbers[1::2], strict=True)):
        assert t0 < t1
        if time <= t1:
            return distance * (1 - v0 - (v1 - v0) * (time - t0) / (t1 - t0))
    raise ValueError(time)


class TestSlides:
    @pytest.mark.parametrize("seed", range(12))
    def test_each_piece_is_on_its_own_space_at_every_beat(self, seed):
        board, start, _ = courses.numbered(seed)
        first = Escape.begin(board, start)
        last = wander(first, 12, random.Random(seed))
        beats = animation.between(first, last)
        data = samples.board(position.of(last, Moved(first))).datasources["d"]
        pieces = {thing["label"]: thing for thing in data["things"]}
        for number, beat in enumerate(beats):
            time = number / max(1, len(beats) - 1)
            for label, space in zip(["Dinosaur", "Red flame", "Blue flame"], beat, strict=True):
                (row, column), piece = space_of(pieces[label]), pieces[label]
                at = row + offset_at(piece.get("y"), time), column + offset_at(piece.get("x"), time)
                assert at == pytest.approx(space, abs=0.05)
        assert (beats[0], beats[-1]) == (animation.beat_of(first), animation.beat_of(last))
        for one, other in pairwise(beats):
            assert (one.dinosaur != other.dinosaur) != (one[1:] != other[1:])
            assert all(
                abs(a[0] - b[0]) + abs(a[1] - b[1]) <= 1 for a, b in zip(one, other, strict=True)
            )

    def test_the_flames_answer_water_twice(self):
        beats = animation.between(played("bottom 3"), played("bottom 3", "U"))
        assert [beat.blue for beat in beats] == [(6, 5), (6, 5), (6, 4), (6, 3)]

    def test_a_move_taken_back_slides_backwards(self):
        first = played("left 3")
        assert animation.between(MIDWAY, first) == animation.between(first, MIDWAY)[::-1]

    @pytest.mark.parametrize("other", [played("top 2"), played("left 3", "U")])
    def test_nothing_slides_from_another_game(self, other):
        assert animation.between(other, MIDWAY) == [animation.beat_of(MIDWAY)]

    def test_only_a_move_or_a_start_slides(self):
        player = viewer("left three")
        assert drawn(shown(player), "dinosaur")[0]["x"][0] == -1
        player.say("down three")
        assert drawn(shown(player), "dinosaur")[0]["y"][0] == -3
        player.say("where am I")
        assert "AnimateItem" not in json.dumps(player.last.screen["document"])


class TestTargets:
    @pytest.mark.parametrize("seed", range(30))
    def test_each_step_lies_on_the_space_that_it_leads_to(self, seed):
        board, start, _ = courses.numbered(seed)
        escape = wander(Escape.begin(board, start), 30, random.Random(seed))
        for step in samples.board(position.of(escape)).datasources["d"]["steps"]:
            way = Direction(step["way"])
            row, column = escape.dinosaur.step(way)
            slip = 0.21 if row > 8 or column > 10 else 1e-9
            assert step["at"] == pytest.approx([column - 1 + MARGIN, row - 1 + MARGIN], abs=slip)
            if step["art"] == "barred":
                with pytest.raises(Refused):
                    escape.step(way)
            else:
                assert (step["art"] != "safe") == (escape.step(way).outcome is Outcome.CAUGHT)

    @pytest.mark.parametrize(
        ("device", "said", "is_taken"),
        [
            ("large", ["left three", "down"], True),
            ("round", ["left three", "down"], True),
            ("round", ["left three"], False),
            ("large", ["left three"], False),
            ("large", ["left three", "down", "hint", "yes"], False),
            ("large", ["left three", "down", "down", "undo", "yes"], False),
        ],
    )
    def test_a_step_waits_only_if_the_last_tap_could_land_on_it(self, device, said, is_taken):
        glass = Glass(viewer(*said).last.screen, VIEWPORTS[device])
        assert bool(glass.press(glass.target("Move down"), after=100)) == is_taken
        assert not glass.press(glass.target("Move down"), after=100)

    def test_a_barred_way_takes_a_remotes_arrow_but_no_touch(self):
        glass = Glass(SCREENS["escape-move"]._asdict(), VIEWPORTS["tv"])
        assert glass.arrow("Right") and glass.focused.label == "Move right"
        assert not glass.press(glass.focused)

    def test_a_fatal_step_is_crossed_unless_that_would_hide_a_flame(self):
        def crosses(*said):
            steps = viewer(*said).last.screen["datasources"]["d"]["steps"]
            return [each["signed"] for each in steps if each["art"] == "fatal"]

        assert crosses("top two", "down three") == [False]
        assert crosses("bottom five")[0]

    @pytest.mark.parametrize(
        ("said", "count", "sides"),
        [("new game", 32, [*Side]), ("top", 9, ["top"]), ("nine", 2, ["top", "bottom"])],
    )
    def test_the_open_starts_follow_what_has_been_chosen(self, said, count, sides):
        lit = [edge for edge in shown(viewer("new game", said))["edges"] if any(edge["open"])]
        assert sum(sum(edge["open"]) for edge in lit) == count
        assert {edge["side"] for edge in lit} == {*sides}


class TestSketches:
    def test_a_daily_shows_its_lives_and_what_help_has_added(self):
        player = viewer("daily challenge", "hint", "yes")
        assert (shown(player)["award"]["art"], shown(player)["award"]["won"]) == ("heart", [1] * 3)
        assert "+ 1" in str(shown(player)["facts"])
        player.says("down", "down")
        assert shown(player)["award"]["won"] == [1, 1, 0] and "+ 4" in str(shown(player)["facts"])

    def test_a_hint_points_at_its_step(self):
        player = viewer("left three", "hint", "yes", "hint", "yes")
        way = best_route(player.game.escape)[0]
        (arrow,) = drawn(shown(player), f"arrow_{way}")
        assert space_of(arrow) == player.game.escape.dinosaur.step(way)
        assert shown(player)["mark"] == "Helped: just for fun"

    def test_the_best_route_is_hers_and_not_the_players(self):
        player = viewer("top two", "down three", "right", "best route", "yes")
        hers = played("top 2", to_letters(best_route(played("top 2"))))
        (ink,) = drawn(shown(player), "ink")
        assert ink["course"] == paths.route(hers.path, ringed=True)
        assert space_of(drawn(shown(player), "dinosaur")[0]) == hers.goal

    def test_what_if_shows_where_a_flame_would_go_and_where_it_is(self):
        player = viewer("top two", "down two", "what if I go down")
        here, there = drawn(shown(player), "blue_flame")
        assert (space_of(here), space_of(there), there["ghost"]) == ((5, 3), (4, 3), True)
        assert len(drawn(shown(player), "red_flame")) == 1

    def test_the_wrong_step_is_crossed_and_no_step_is_taken_from_there(self):
        data = shown(viewer("top two", "down three", "right", "why did I lose"))
        assert [space_of(drawn(data, art)[0]) for art in ("dinosaur", "cross")] == [(4, 2), (4, 3)]
        assert "steps" not in data

    def test_an_answer_rings_its_spaces(self):
        (ink,) = drawn(shown(viewer("top two", "where is the nearest water")), "ink")
        assert ink["course"] == "M11 41h8v8h-8z"

    def test_the_map_has_the_stars_and_reaches_the_next_level(self):
        player = viewer("expedition")
        player.wins()
        player.say("show me the expedition map")
        levels = shown(player)["levels"]
        assert levels == [[3, "Level 1: 3 stars"], [0, "Level 2: 0 stars"], *[0] * 34]
        player.touches(Level(1))
        assert player.game.level == 1 and player.game.in_progress


class TestStanding:
    def test_each_ending_has_its_own_picture_and_buttons(self):
        caught = viewer("top two", "down three", "right")
        given_up = viewer("top two", "down", "give up")
        trapped = viewer("top two")
        trapped.says(*samples.STRAYED.route, "can I still escape", "no")
        for player, heading, art, offered in [
            (caught, "Caught!", "burst", ["Play again", "Why I lost", "Undo", "Best route"]),
            (
                given_up,
                "Given up",
                "white_flag",
                ["Play again", "Why I lost", "Best route", "New game"],
            ),
            (trapped, "No escape left", "cross", ["Start over", "Go back", "Undo", "Why"]),
        ]:
            data = shown(player)
            assert (data["heading"], buttons(player)) == (heading, offered)
            assert [a for a in ("burst", "white_flag", "cross") if drawn(data, a)] == [art]

    @pytest.mark.parametrize(
        ("sentences", "award", "mark"),
        [
            (["expedition"], ("star", [1, 1, 1]), None),
            (["expedition", "hint", "yes"], ("star", [1, 0, 0]), "Helped: 1 star at most"),
            (["top two"], ("medal", [1]), None),
            (["top two", "hint", "yes"], None, "Helped: just for fun"),
            (
                ["daily challenge", "right", "give up", "yes", "yes"],
                ("footprint", [1]),
                "Another try: just for fun",
            ),
            (["next puzzle"], None, "Difficulty 1 of 16"),
        ],
    )
    def test_a_win_draws_what_it_earned(self, sentences, award, mark):
        player = viewer(*sentences)
        player.wins()
        won = shown(player).get("award")
        assert (won and (won["art"], won["won"]), shown(player).get("mark")) == (award, mark)

    def test_a_streak_has_a_footprint_a_day(self):
        player = viewer("help")
        for day in range(3):
            player.at(NOON + timedelta(day)).say("ask prehistoric escape for the daily challenge")
            player.wins()
            assert shown(player)["award"]["won"] == [1] * (day + 1)
            player.say("skip")

    def test_a_match_shows_whose_crossing_it_is_and_the_results(self):
        player = viewer("two players")
        player.wins()
        assert shown(player)["mark"] == "Player 2's crossing"
        assert "Player 1: par" in shown(player)["facts"]
        player.says("give up", *["yes"] * (player.phase == "give_up"))
        rows = [(row["place"], row["score"]) for row in shown(player)["rows"]]
        assert rows == [("Player 1", "Par"), ("Player 2", "Out")]


class TestSize:
    @pytest.mark.parametrize("name", SCREENS)
    def test_a_document_has_the_pictures_that_it_uses_and_no_more(self, name):
        document, data = SCREENS[name].document, SCREENS[name].datasources["d"]
        used = set(
            re.findall(r'"(?:art|source)": "(\w+)"(?!, "signed": false)', json.dumps(SCREENS[name]))
        )
        terrain = {("stone", "water", "pit")[each // 100] for each in data.get("terrain", ())}
        assert used | terrain == document["graphics"].keys()

    def test_a_route_draws_each_link_once(self):
        route = [Space(1, 1), Space(1, 2), Space(1, 2), Space(1, 1), Space(2, 1)]
        assert paths.route(route) == "M5 5h6l-2-1v2l2-1h4M5 5v6l-1-2h2l-1 2v4"


def test_labels_are_never_evaluated():
    labels = dict.fromkeys(crossing.LABELS, "${1+1}")
    for starts in ((), samples.CLASSIC.starts[:3]):
        screen = samples.board(
            position.of(MIDWAY), open_starts=starts, labels=labels, mark="${1+1}"
        )
        assert "${" not in json.dumps(screen.datasources)
