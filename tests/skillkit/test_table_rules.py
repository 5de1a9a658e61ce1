"""The rules of each of the games' own tables, by example."""

from datetime import date

import pytest
from msgspec.structs import replace

from gridgames.skills import SKILLS
from skillkit.model.tables import NO_SCORE, Line, place_of

TREK, ESCAPE = (dialog.tables for dialog in SKILLS.values())
DAY = date(2027, 3, 1)
RECORD, CROSSING = TREK.named("3x3"), ESCAPE.named("long")


def posted(table, *scores):
    """Games and players are named a, b, c and so on."""
    lines = ()
    for name, score in zip("abcdefghijk", scores, strict=False):
        lines = table.with_line(lines, Line(name, name, score))
    return lines


@pytest.mark.parametrize(
    ("table", "order"),
    [(RECORD, "ba"), (TREK.of_day(DAY), "dbac"), (CROSSING, "cadb"), (ESCAPE.of_day(DAY), "cadb")],
)
def test_the_best_comes_first(table, order):
    assert "".join(line.player for line in posted(table, 12, 15, 9, 15)) == order


@pytest.mark.parametrize(
    ("table", "shown"),
    [(RECORD, 1), (TREK.of_day(DAY), 5), (CROSSING, 10), (ESCAPE.of_day(DAY), 5)],
)
def test_the_last_place_shown_is_shown_and_the_next_is_not(table, shown):
    lines = posted(table, *range(10, 21))
    assert [table.shows(lines, line.game_id) for line in lines] == [
        place <= shown for place in range(1, len(lines) + 1)
    ]


def test_only_a_daily_table_has_a_day_and_an_end():
    daily = TREK.of_day(DAY)
    assert daily[0] == "daily-2027-03-01"
    assert (daily.day, daily.expires) == ("2027-03-01", date(2027, 3, 9))
    assert (CROSSING.day, CROSSING.expires) == ("", None)


@pytest.mark.parametrize(
    ("table", "score", "given", "expected"),
    [(CROSSING, 9, "", "ABC"), (CROSSING, 9, "XYZ", "XYZ"), (RECORD, 30, "", "")],
)
def test_a_better_score_keeps_the_players_initials_on_a_list(table, score, given, expected):
    lines = Line("theirs", "rival", 12, "RIV"), Line("old", "player", 12, "ABC")
    new = Line("new", "player", score, given)
    assert table.with_line(lines, new)[0] == replace(new, initials=expected)


def test_posting_a_game_again_changes_only_its_initials():
    first, second = lines = posted(CROSSING, 9, 12)
    assert lines == (Line("a", "a", 9), Line("b", "b", 12))
    signed = CROSSING.with_line(lines, Line("b", "b", 8, "ABC"))
    assert signed == (first, replace(second, initials="ABC"))
    assert [place_of(signed, game) for game in "abc"] == [1, 2, None]


def test_only_a_very_long_escape_is_counted_as_another_score():
    assert [CROSSING.counted_as(score) for score in (12, 450)] == [12, 200]
    assert TREK.of_day(DAY).counted_as(450) == 450


@pytest.mark.parametrize(("score", "order"), [(8, "xab"), (12, "abx"), (13, "abc")])
def test_a_home_keeps_its_two_best_lines(score, order):
    lines = CROSSING.with_line(posted(CROSSING, 9, 10, 12), Line("x", "x", score), "acx")
    assert "".join(line.player for line in lines) == order


@pytest.mark.parametrize(
    ("tables", "counts", "score", "rank"),
    [
        (ESCAPE, {NO_SCORE: 4, 9: 2, 11: 3}, 9, (1, 9, 5)),
        (ESCAPE, {NO_SCORE: 4, 9: 2, 11: 3}, 11, (3, 9, 5)),
        (ESCAPE, {NO_SCORE: 4, 9: 2, 11: 3}, NO_SCORE, (None, 9, 5)),
        (TREK, {NO_SCORE: 4, 9: 2, 11: 3}, 9, (4, 9, 5)),
        (ESCAPE, {9: 1, 200: 2}, 450, (2, 3, 3)),
    ],
)
def test_a_rank_is_a_place_among_all_who_played_and_all_who_scored(tables, counts, score, rank):
    assert tables.of_day(DAY).rank(counts, score)[:3] == rank


def test_a_deletion_takes_the_players_lines_but_a_record_stands_unlinked():
    mine, other = Line("a", "player", 9, "ABC", str(DAY)), Line("b", "rival", 9, "RIV", str(DAY))
    expected = Line("a", "", 9, "", str(DAY))
    left = [table.without((mine, other), mine.__eq__) for table in (RECORD, CROSSING)]
    assert left == [(expected, other), (other,)]
