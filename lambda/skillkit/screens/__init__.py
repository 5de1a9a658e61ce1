"""All of the screens that a game may import. They load only for a device that has one."""

from skillkit.screens.captions import Captions
from skillkit.screens.drawing import apl, frame, keypad, pages, scores, touch, words
from skillkit.screens.drawing.fitting import Room
from skillkit.screens.drawing.frame import Theme
from skillkit.screens.drawing.vector import (
    TURNS,
    Json,
    circle,
    fade,
    glow,
    graphic,
    group,
    line,
    shape,
)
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
from skillkit.screens.panel import Panel
from skillkit.screens.view import View
