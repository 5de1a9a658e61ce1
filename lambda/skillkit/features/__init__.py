"""What both games do, with a module for each thing that a player would name."""

# Importing a module binds its actions to their phases.
from skillkit.features import (
    corrections,
    deletion,
    help,
    players,
    preferences,
    reminders,
    signature,
    unsure,
)
