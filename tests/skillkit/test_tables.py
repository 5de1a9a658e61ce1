from hypothesis import given
from hypothesis import strategies as st

from gridgames.skills import SKILLS
from skillkit.model.tables import HOLDERS_KEPT, LINES_KEPT, Line

RECORD, DAILY = map(SKILLS["tiletrek"].tables.named, ("3x3", "daily-2027-03-01"))
CROSSING = SKILLS["prehistoric-escape"].tables.named("long")

posts = st.lists(st.tuples(st.integers(0, 40), st.integers(8, 20)), max_size=80).map(
    lambda pairs: [
        Line(f"game {n}", f"player {who}", score) for n, (who, score) in enumerate(pairs)
    ]
)


def posted(table, lines, twice=False):
    result = ()
    for line in lines:
        result = table.with_line(result, line)
        if twice:
            assert table.with_line(result, line) == result
    return result


def one_each(lines):
    firsts = {}
    for line in lines:
        firsts.setdefault(line.player, line)
    return tuple(firsts.values())[:LINES_KEPT]


@given(posts)
def test_a_crossing_lists_each_players_best_with_the_latest_first(lines):
    assert posted(CROSSING, lines, twice=True) == one_each(
        sorted(lines, key=lambda x: (x.score, -lines.index(x)))
    )


@given(posts)
def test_a_daily_table_puts_the_latest_of_equals_first(lines):
    best_first = sorted(lines, key=lambda x: (-x.score, -lines.index(x)))
    assert posted(DAILY, lines, twice=True) == one_each(best_first)


@given(posts)
def test_a_record_keeps_its_last_holders(lines):
    holders = [x for n, x in enumerate(lines) if all(x.score > old.score for old in lines[:n])]
    assert posted(RECORD, lines, twice=True) == tuple(holders[::-1][:HOLDERS_KEPT])


def test_a_late_repeat_does_not_put_initials_back_on_a_deleted_players_line():
    line = Line("game", "player", 9, "ABC")
    lines = RECORD.without(RECORD.with_line((), line), lambda each: each.player == "player")
    assert RECORD.with_line(lines, line) == (Line("game", "", 9),)


def test_equal_scores_share_a_rank():
    counts = {9: 2, 11: 3, 200: 1}
    assert [CROSSING.rank(counts, score)[:2] for score in (9, 11, 450)] == [(1, 6), (3, 6), (6, 6)]
    assert CROSSING.rank({9: 1}, 9) == (1, 1, 1, False)
    assert [CROSSING.rank({9: 2, 11: 1}, score).is_shared for score in (9, 11)] == [True, False]
