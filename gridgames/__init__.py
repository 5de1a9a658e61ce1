"""The command line: a local Alexa to play on, and the owner's tools."""

import sys
from pathlib import Path

__version__ = "1.0.0"

# `python -m` in a clone finds this package there. The games must come from the same place, or
# `tools.models` would write its weights into an installed copy.
_GAMES = Path(__file__).resolve().parents[1] / "lambda"
if (_GAMES / "skillkit").is_dir() and str(_GAMES) not in sys.path:
    sys.path.insert(1, str(_GAMES))
