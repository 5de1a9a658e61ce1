"""One JSON line a request, in CloudWatch's embedded metric format.

It never holds a user id, a token, initials or anything that the player said. That is why an
exception is logged by type and place, without its message.
"""

import json
import os
from time import time
from traceback import walk_tb
from typing import Any

from skillkit.dialog.turn import Turn

NAMESPACE = "GridGames"
_METRIC_OF_EVENT = {
    "started": "GamesStarted",
    "won": "GamesWon",
    "lost": "GamesLost",
    "posted": "ScoresPosted",
}


def log_line(
    skill: str,
    intent: str,
    turn: Turn[Any] | None,
    error: BaseException | None,
    milliseconds: float,
    cold: bool,
) -> str:
    events = turn.events if turn else []
    faults = turn.memory.faults if turn else []
    metrics = {metric: 1 for event, metric in _METRIC_OF_EVENT.items() if event in events}
    metrics["Fallbacks"] = int(bool(turn and turn.missed))
    metrics["StorageFailures"] = int(bool(faults))
    line: dict[str, Any] = {
        "level": "ERROR" if error or faults else "INFO",
        "skill": skill,
        # Keeps a trial stage's metrics apart from the live ones.
        "function": os.environ.get("AWS_LAMBDA_FUNCTION_NAME", "local"),
        "intent": intent,
        "phase": (turn.state.aside or turn.state.phase) if turn else "",
        "outcome": "error" if error else _outcome(turn),
        "ms": round(milliseconds, 1),
        "cold": cold,
        **metrics,
        "_aws": {
            "Timestamp": int(time() * 1000),
            "CloudWatchMetrics": [
                {
                    "Namespace": NAMESPACE,
                    "Dimensions": [["skill", "function"]],
                    "Metrics": [{"Name": name, "Unit": "Count"} for name in metrics],
                }
            ],
        },
    }
    if faults:
        line["storage"] = list(dict.fromkeys(f"{type(f).__name__}: {f}" for f in faults))
    if error:
        frames = walk_tb(error.__traceback__)
        places = [f"{frame.f_globals.get('__name__')}:{number}" for frame, number in frames]
        line["error"] = {"type": type(error).__name__, "at": places}
    return json.dumps(line)


def _outcome(turn: Turn[Any] | None) -> str:
    if turn is None:
        return "ignored"
    if turn.events:
        return turn.events[-1]
    return "missed" if turn.missed else "ended" if turn.ended else "answered"
