"""The conversation that both games share. `runner.py` is the place to start reading."""

# Importing a module binds its actions to their phases.
from skillkit.dialog import (  # noqa: F401
    browsing,
    common,
    dailies,
    deleting,
    echoing,
    guests,
    leaving,
    naming,
    preferences,
    puzzles,
    signing,
    starting,
    unsure,
)
