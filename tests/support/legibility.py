"""Inspects what Amazon's renderer has drawn for words that cannot be read."""

import html
import itertools
import math

from gridgames.models import locales
from prehistoric_escape.dialog import DIALOG
from skillkit.model.direction import Direction
from skillkit.speech.catalogue import voice_of

# In dp. The numbers of a 10 by 10 grid on a round screen are smaller, and are exempt.
_SMALLEST_LETTERS = 12
_SMALLEST_TARGET = 36
_STEPS = {
    voice_of(DIALOG.package, locale).text(f"labels.move_{way}")
    for locale in locales()
    for way in Direction
}
# Each visible word and its place: the middle part of its line's height, where the letters are.
_WORDS = """() => {
    const walker = document.createTreeWalker(document.body, NodeFilter.SHOW_TEXT), words = [];
    const edges = ({left, top, right, bottom}, inset = 0) =>
        [left, top + inset, right, bottom - inset];
    while (walker.nextNode()) {
        const node = walker.currentNode, parent = node.parentElement, range = new Range();
        const text = parent.closest("p");
        if (!text?.checkVisibility({opacityProperty: true})) continue;
        for (const {0: word, index} of node.data.matchAll(/[^\\s-]+/g)) {
            range.setStart(node, index);
            range.setEnd(node, index + word.length);
            words.push({
                word,
                // The renderer gives each line a node of its own, even in the middle of a word.
                isWhole: text.innerText.split(/[\\s-]+/).includes(word),
                box: edges(text.parentElement.getBoundingClientRect()),
                size: parseFloat(getComputedStyle(parent).fontSize),
                places: [...range.getClientRects()].map((each) => edges(each, each.height / 5)),
            });
        }
    }
    const buttons = [...document.querySelectorAll("[role=button]")];
    return [words, buttons.map((each) => [each.ariaLabel, edges(each.getBoundingClientRect())])];
}"""


def faults(camera, directive, viewport):
    """Draws the screen, and lists what is wrong with it."""
    camera.problems.clear()
    camera.show(directive, viewport)
    words, buttons = camera.page.evaluate(_WORDS)
    shown = " ".join(camera.page.inner_text("#device").split())
    expected = _expected(directive["datasources"]["d"], has_round_layout(viewport))
    return [
        *camera.problems,
        *(f"missing: {each}" for each in expected if " ".join(each.split()) not in shown),
        *(f"{fault}: {word['word']}" for word in words for fault in _of_word(word, viewport)),
        *_collisions([word for word in words if not word["word"].isdigit()]),
        *(
            f"too small to touch: {label}"
            for label, (left, top, right, bottom) in buttons
            # A fatal step's target is never widened beyond its space.
            if min(right - left, bottom - top) < _SMALLEST_TARGET and label not in _STEPS
        ),
    ]


def has_round_layout(viewport):
    return viewport.shape == "ROUND" or 1 < viewport.height / viewport.width < 1.3


def _expected(data, is_round):
    labels = [each["text"] for each in data.get("choices", ())]
    labels += [each["text"] for each in data["buttons"][: 2 if is_round else None]]
    fields = ["gist"] if is_round else ["heading", "facts", "notes", "player"]
    if any(each["id"] == "yes" for each in data.get("choices", ())):
        fields = ["notes"]
    words = [
        *labels,
        *(data.get(name, "") for name in ["question", "text", "headline", "mark", *fields]),
    ]
    return [html.unescape(each.replace("<br>", " ")) for each in words]


def _of_word(word, viewport):
    if "\N{HORIZONTAL ELLIPSIS}" in word["word"]:
        yield "cut short"
    if not word["isWhole"]:
        yield "broken"
    if word["size"] < _SMALLEST_LETTERS and not word["word"].isdigit():
        yield "too small to read"
    for left, top, right, bottom in word["places"]:
        if top < word["box"][1] - 1 or bottom > word["box"][3] + 1:
            yield "out of its place"
        if not all(_is_on(viewport, *at) for at in itertools.product((left, right), (top, bottom))):
            yield "off the screen"


def _is_on(viewport, x, y):
    if viewport.shape == "ROUND":
        return math.dist((x, y), (viewport.width / 2, viewport.height / 2)) < viewport.width / 2
    return 0 <= x <= viewport.width and 0 <= y <= viewport.height


def _collisions(words):
    places = [(word["word"], place) for word in words for place in word["places"]]
    for (first, one), (second, other) in itertools.combinations(places, 2):
        across = min(one[2], other[2]) - max(one[0], other[0])
        down = min(one[3], other[3]) - max(one[1], other[1])
        if min(across, down) >= 1:
            yield f"overlapping: {first}, {second}"
