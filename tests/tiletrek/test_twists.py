"""The chapters after level 12, the puzzles, and the trick of larger grids."""

import os
import re
from itertools import combinations, pairwise
from pathlib import Path

import pytest
from msgspec.structs import asdict, replace

from skillkit.model.direction import Direction
from skillkit.model.game import Deal
from skillkit.model.profile import Profile
from skillkit.model.skill_level import GRADES, SkillLevel
from skillkit.speech.catalogue import voice_of
from tests.support.homes import told
from tests.support.playing import TREK, World
from tests.support.script import perform
from tiletrek.dialog import DIALOG
from tiletrek.engine import SIZES, Grid, NoTile, Trek
from tiletrek.modes import ladder, puzzle
from tiletrek.modes.ladder import CHAPTERS, LEVELS
from tiletrek.progress import Progress

STEPS = {"up": (0, -1), "down": (0, 1), "left": (-1, 0), "right": (1, 0)}
VOICE = voice_of(DIALOG.package, "en")
DEAL = Deal("game", 1)
OPENINGS = sorted(Path(__file__).parent.glob("chapters/*.txt"))
TWISTED = range(13, len(LEVELS) + 1)


def player_with(profile):
    return World(TREK).player().having(**asdict(profile))


def climber(rung):
    progress = Progress(rung, sizes=tuple(SIZES[1:]))
    return player_with(Profile(welcomed=True, played=rung, won=rung, progress=progress))


@pytest.mark.wording
@pytest.mark.parametrize("path", OPENINGS, ids=lambda path: path.stem)
def test_a_chapter_begins_word_for_word(path):
    script = path.read_text("utf-8")
    performed = perform(script, climber(int(path.stem) - 1).world)
    if os.environ.get("REWRITE_DIALOGUES"):
        path.write_text(performed, "utf-8")
        pytest.skip("rewritten: read the diff")
    assert performed == script


@pytest.mark.parametrize("level", TWISTED)
def test_a_twisted_game_agrees_with_an_independent_count(level):
    (size, start, wraps, missing), length = LEVELS[level - 1]
    for seed in range(5):
        trek = Trek(Grid(size, start, wraps, missing), length, seed)
        while trek.moves_left:
            trek = trek.move(trek.alexas_choice())
        y, x = divmod(start - 1, size)
        for move, tile in zip(trek.moves, trek.path[1:], strict=True):
            x, y = x + STEPS[move][0], y + STEPS[move][1]
            assert wraps or (0 <= x < size and 0 <= y < size)
            assert tile == y % size * size + x % size + 1 and tile not in missing


def ways_out(grid):
    tiles = (tile for tile in grid.tiles if tile not in grid.missing)
    return [sum(bool(grid.neighbour(tile, way)) for way in Direction) for tile in tiles]


def test_no_level_can_leave_either_side_without_a_move():
    assert all(min(ways_out(rung.grid)) >= 2 for rung in LEVELS)


def test_a_grid_is_playable_only_with_two_ways_out_of_every_tile():
    grids = [Grid(4, missing=gaps) for gaps in combinations(range(2, 17), 2)]
    assert [grid.is_playable for grid in grids] == [min(ways_out(grid)) >= 2 for grid in grids]
    assert {grid.is_playable for grid in grids} == {True, False}


def test_a_missing_tile_cannot_be_stepped_on():
    with pytest.raises(NoTile):
        Trek(Grid(4, start=6, missing=(7,)), 6, 0).move(Direction.RIGHT)


@pytest.mark.parametrize(
    "damage",
    [
        *({"start": 0}, {"start": 17}, {"start": 7}, {"missing": (2,)}, {"missing": (40,)}),
        *({"level": 31}, {"mode": "puzzle", "grade": 17}),
    ],
    ids=str,
)
def test_a_game_that_play_could_not_reach_is_refused(damage):
    game = ladder.MODE.of_level(DEAL, 25)
    DIALOG.kinds.check(game)
    with pytest.raises(ValueError, match=r"could not have led|no such"):
        DIALOG.kinds.check(replace(game, **damage))


def test_each_chapter_has_one_twist_starts_small_and_grows():
    twists = [
        {(grid.start != 1, grid.wraps, bool(grid.missing)) for grid, _ in chapter}
        for chapter in CHAPTERS
    ]
    assert twists == [{(0, 0, 0)}, {(1, 0, 0)}, {(0, 1, 0)}, {(0, 0, 1)}]
    for chapter in CHAPTERS:
        loads = [grid.size * length for grid, length in chapter]
        assert loads[0] <= 24 and loads == sorted(set(loads))


def test_the_twisted_levels_can_be_won_and_count_for_no_record():
    player = climber(12)
    for level in TWISTED:
        player.say("next level")
        assert told(player, "level.name", level=level)
        player.wins()
    assert told(player, "level.all_won")
    assert (player.profile.levels_won, player.profile.bests) == (30, {})
    player.say("high scores")
    assert told(player, "high_score.none_at_all")


def test_a_hole_is_refused_in_the_words_of_an_edge():
    def refusal_from(tile):
        player = climber(24)
        player.say("next level")
        moved = player.saved.with_game(replace(player.game, start=tile))
        player.stored.change_household(player, lambda household: household.with_player(moved))
        player.open(), player.say("yes")
        return player.says("right")

    assert refusal_from(6) == refusal_from(4) != refusal_from(5)


def test_nothing_names_tile_1_in_a_game_that_starts_elsewhere():
    player = climber(13)
    said = [player.says("next level"), player.last.response["response"]["reprompt"]]
    said += [player.says(each) for each in ("repeat", "rules", "help", "where am I", "up", "recap")]
    numbers = re.findall(r"\d+", str(said))
    assert "11" in numbers and "1" not in numbers
    player.say("give up")
    card = player.last.response["response"]["card"]["content"]
    assert card.splitlines()[0] == VOICE.text("card.first", tile=11)


def test_each_grade_is_harder_than_the_last_by_a_like_step():
    games = [puzzle.MODE.of_grade(DEAL, grade, 0) for grade in GRADES]
    loads = [game.size * game.length for game in games]
    assert (loads[0], loads[-1]) == (12, 500)
    assert all(1.2 <= harder / easier <= 1.35 for easier, harder in pairwise(loads))


def test_a_puzzle_has_no_table_and_is_played_again_at_its_grade():
    player = player_with(Profile(welcomed=True, skill_level=SkillLevel(45)))
    player.say("next puzzle")
    player.wins()
    assert told(player, "tile.right") and not told(player, "score.told")
    assert player.phase == "offer_puzzle"
    assert player.profile.bests == {} and player.world.lines("4x4") == []
    player.say("play again")
    assert (player.game.grade, player.game.size, player.game.length) == (5, 4, 8)


def test_a_recap_in_a_puzzle_is_given_at_once_and_counts_as_a_loss():
    player = player_with(Profile(welcomed=True, skill_level=SkillLevel(45)))
    player.says("next puzzle", "down", "recap")
    assert told(player, "recap.moves", tile=1, moves=f"down, {player.game.trek.moves[1]}")
    player.wins()
    assert player.profile.skill_level == SkillLevel(45).after(won=False)


@pytest.mark.parametrize(
    "request_", ["four by four with five moves", "practice four by four with five moves"]
)
def test_the_trick_is_taught_when_first_needed_and_then_only_recalled(request_):
    player = World(TREK).player()

    def tricks_in(sentence):
        player.say(sentence)
        size = player.game.size
        return [key for key in ("trick.first", "trick.again") if told(player, key, size=size)]

    assert tricks_in("three by three with five moves") == []
    assert "trick.first" in tricks_in(request_)
    size = player.game.size
    player.plays_on(), player.says("give up", "yes", "stop")
    assert tricks_in(f"{size} by {size} with six moves") == []
    assert tricks_in("nine by nine with six moves") == ["trick.again"]


@pytest.mark.parametrize("request_", ["teach me", "practice three by three with five moves"])
def test_the_sum_can_be_asked_for_at_every_step_but_never_with_the_last_tile(request_):
    player = World(TREK).player()
    player.says(request_, "right", "left", "what's the sum")
    assert told(player, "practice.where", sum=19)
    before_last = player.says("right", "what's the sum")
    assert told(player, "practice.before_last", sum=19, tile=7) and "8" not in before_last
    for speech in (player.says("eight", "what's the sum"), player.says("open tile trek", "yes")):
        assert VOICE.text("practice.to_add", sum=19, tile=8) in speech and "27" not in speech
