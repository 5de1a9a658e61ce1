"""How hard the next puzzle is. No I/O."""

from typing import NamedTuple

GRADES = range(1, 17)
_POINTS_A_GRADE = 10
# Seven wins then balance three losses, so a player settles where they win about 70%.
_WIN, _LOSS = 3, -7
# "Easier" and "harder" go far enough to be felt.
_ON_REQUEST = 2


class SkillLevel(NamedTuple):
    """A player's skill at puzzles."""

    points: int
    # How many have been dealt, so that none comes twice running.
    dealt: int = 0
    # Until the first loss, each win is worth a whole grade.
    has_lost: bool = False

    @classmethod
    def at_first(cls, levels_won: int, levels: int) -> "SkillLevel":
        """Winning every level starts a player halfway up."""
        return cls(len(GRADES) * _POINTS_A_GRADE * levels_won // levels // 2)

    @property
    def grade(self) -> int:
        return GRADES.start + self.points // _POINTS_A_GRADE

    def after(self, won: bool) -> "SkillLevel":
        gain = _WIN if self.has_lost else _POINTS_A_GRADE
        return self._moved(gain if won else _LOSS)._replace(has_lost=self.has_lost or not won)

    def nudged(self, way: int) -> "SkillLevel":
        """Easier for -1, harder for 1, and for 0 only another puzzle."""
        return self._moved(way * _ON_REQUEST * _POINTS_A_GRADE)

    def _moved(self, points: int) -> "SkillLevel":
        most = len(GRADES) * _POINTS_A_GRADE - 1
        return self._replace(points=max(0, min(self.points + points, most)), dealt=self.dealt + 1)
