"""All of the screens that a game may import. They load only for a device that has one."""

from skillkit.screens.apl import frame, touch, words
from skillkit.screens.apl.fitting import Room
from skillkit.screens.apl.frame import Theme
from skillkit.screens.apl.pages import Pages
from skillkit.screens.apl.parts import (
    CENTRED,
    FULL,
    OVERLAY,
    at,
    box,
    each,
    picture,
    plate,
    square,
    text,
    units,
)
from skillkit.screens.apl.text import literal, shown
from skillkit.screens.apl.touch import (
    ACTIVE,
    BY_KEY,
    FIRST_BUTTON,
    assign,
    pressable,
    sending,
    steering,
    touchable,
)
from skillkit.screens.apl.vector import TURNS, Json, circle, fade, glow, graphic, group, line, shape
from skillkit.screens.apl.words import Column
from skillkit.screens.menu import (
    BACK,
    DAILY,
    GIVE_UP,
    NEW_GAME,
    NEXT_LEVEL,
    PLAY_AGAIN,
    START_OVER,
    door,
)
from skillkit.screens.page import MOST_BUTTONS, Choices, Page, Panel, ScoreRow, Scores, Title
from skillkit.screens.view import View
