"""Every screen in Amazon's own renderer: what it shows, and what a touch or a remote sends."""

import base64
import copy
import itertools
import json
import subprocess

import pytest

from gridgames.renderer import SETTING, VIEWPORTS, bundle
from prehistoric_escape.screens import position
from prehistoric_escape.sketches import Moved
from skillkit.model.commands import Ask
from skillkit.model.direction import Direction
from skillkit.screens import pages
from skillkit.screens.drawing.touch import AWAITING
from skillkit.screens.panel import Button, Panel
from tests.support import legibility
from tests.support import sample_screens as samples
from tests.support.escape_screens import MIDWAY, SCREENS, board, played
from tests.support.sample_screens import SAMPLES
from tiletrek.screens.art import THEME
from tools import outside_tools, renderer
from tools.camera import open_camera

FULLEST = [*(name for name in SAMPLES if name not in SCREENS), "escape-start", "escape-map-whole"]
MOVERS = ["Dinosaur", "Blue flame"]
# The middle of each piece, at every frame.
FILM = """async ([labels, duration]) => {
    const frames = [], end = performance.now() + duration;
    do {
        await new Promise(requestAnimationFrame);
        frames.push(labels.map((label) => {
            const box = document.querySelector(`[aria-label="${label}"]`).getBoundingClientRect();
            return [box.x + box.width / 2, box.y + box.height / 2];
        }));
    } while (performance.now() < end);
    return frames;
}"""
BRIGHTNESS = """async ([png, spots]) => {
    const image = Object.assign(new Image(), {src: `data:image/png;base64,${png}`});
    await image.decode();
    const pen = new OffscreenCanvas(image.width, image.height)
        .getContext("2d", {willReadFrequently: true});
    pen.drawImage(image, 0, 0);
    return spots.map(([x, y]) => {
        const [red, green, blue] = pen.getImageData(x * image.width, y * image.height, 1, 1).data;
        return 0.3 * red + 0.59 * green + 0.11 * blue;
    });
}"""
SUGGESTER = """
const {StaticAplTemplateValidator} = require(process.argv[1]);
const documents = JSON.parse(require("fs").readFileSync(0, "utf8"));
(async () => {
    const found = [];
    // One at a time: validators share a cache of schemas.
    for (const each of documents) found.push(await new StaticAplTemplateValidator().validate(each));
    console.log(JSON.stringify(found));
})();
"""


@pytest.fixture(scope="module")
def browser():
    with open_camera() as camera:
        yield camera


@pytest.fixture
def camera(browser):
    browser.problems.clear()
    yield browser
    assert browser.problems == []


def show(camera, screen, device="small"):
    camera.show(samples.directive(screen), VIEWPORTS[device])
    camera.settle()


def place_of(camera, label):
    return camera.page.get_by_label(label, exact=True).bounding_box()


def words_shown(camera):
    return " ".join(camera.page.inner_text("#device").split())


def middle_of(place):
    return place["x"] + place["width"] / 2, place["y"] + place["height"] / 2


@pytest.mark.parametrize("name", FULLEST)
def test_the_fullest_screens_can_be_read_on_every_viewport(camera, name):
    directive = samples.directive(SAMPLES[name])
    found = {each: legibility.faults(camera, directive, VIEWPORTS[each]) for each in VIEWPORTS}
    assert {device: faults for device, faults in found.items() if faults} == {}


@pytest.mark.parametrize(
    ("device", "planted", "fault"),
    [
        ("round", {"question": "Unbreakable", "ask": [1, 14]}, "broken"),
        ("round", {"ask": [1.5, 72]}, "off the screen"),
        ("small", {"fit": [0.3, 0.3]}, "too small to read"),
        ("small", {"buttons": [{"id": "b0", "text": "many words " * 9}]}, "out of its place"),
        ("small", {"text": "Never drawn"}, "missing"),
    ],
)
def test_the_inspection_finds_a_planted_fault(browser, device, planted, fault):
    document, sources = SAMPLES["scores"]
    directive = {"document": document, "datasources": {"d": sources["d"] | planted}}
    assert fault in str(legibility.faults(browser, directive, VIEWPORTS[device]))


def test_a_hole_leaves_the_other_tiles_their_numbers(camera):
    show(camera, SAMPLES["trek-holes"])
    numbers = camera.page.get_by_label("The path").inner_text().split()
    assert numbers == [str(tile) for tile in range(1, 17) if tile != 7]


@pytest.mark.parametrize("device", VIEWPORTS)
def test_the_tiles_to_touch_are_a_square(camera, device):
    camera.show(samples.directive(SAMPLES["tiles"]), VIEWPORTS[device])
    tops = [place_of(camera, tile)["y"] for tile in ("1", "5", "6", "21", "25")]
    assert tops[0] == tops[1] < tops[2] < tops[3] == tops[4]


@pytest.mark.parametrize("device", ["round", "phone", "portrait", "phone-upright"])
@pytest.mark.parametrize(
    ("name", "label", "sent"),
    [
        ("title", "Tagesaufgabe", ["Ask", "daily"]),
        ("trek-result", "Bester Weg", ["Ask", "hint"]),
        ("trek-play", "Left", ["Move", "left"]),
        ("escape-move", "Move down", ["Move", "down"]),
        ("escape-start-top", "Start top 4", ["ChooseStart", "top", "4"]),
        ("escape-map", "Level 8, 1 stars", ["Level", "8"]),
    ],
)
def test_nothing_is_drawn_over_a_target(camera, device, name, label, sent):
    show(camera, SAMPLES[name], device)
    camera.page.mouse.click(*middle_of(place_of(camera, label)))
    assert [event["arguments"][: len(sent)] for event in camera.events()] == [sent]


def steps_at(camera, spots):
    """The step that a touch makes at each spot, in spaces down and across from the dinosaur."""
    x, y = middle_of(place_of(camera, "Dinosaur"))
    space, made = place_of(camera, "Board")["width"] / 10, {}
    for down, across in spots:
        camera.page.mouse.click(x + across * space, y + down * space)
        for event in camera.events():
            made[down, across] = event["arguments"][1]
            camera.page.wait_for_timeout(AWAITING)
    return made


@pytest.mark.parametrize("device", ["round", "small"])
def test_of_the_spaces_near_the_dinosaur_only_the_marked_ones_make_a_step(camera, device):
    """Stones, a pit and water are among them. Each is touched a little short of its middle."""
    show(camera, board(position.of(MIDWAY)), device)
    near = [-1.85, -0.85, 0, 0.85, 1.85]
    marked = {(-0.85, 0): "up", (0.85, 0): "down", (0, -0.85): "left"}
    assert steps_at(camera, itertools.product(near, near)) == marked


@pytest.mark.parametrize(("device", "forgiven"), [("round", ["up"]), ("small", [])])
def test_a_near_miss_counts_only_on_a_small_board_and_never_for_a_fatal_step(
    camera, device, forgiven
):
    show(camera, board(position.of(played("top 2", "DDD"))), device)
    assert [*steps_at(camera, [(-1.65, 0), (0, 1.65)]).values()] == forgiven


@pytest.mark.parametrize("device", ["round", "large"])
def test_a_fatal_step_on_orange_ground_is_a_bright_cross_on_a_dark_space(camera, device):
    escape = played("bottom 5")
    show(camera, board(position.of(escape)), device)
    assert escape.dinosaur.step(Direction.UP) in position.of(escape).seen
    picture = base64.b64encode(camera.page.get_by_label("Move up").screenshot()).decode()
    # At its middle, and a quarter of the way in from one side.
    cross, beside = camera.page.evaluate(BRIGHTNESS, [picture, [[0.5, 0.5], [0.25, 0.5]]])
    assert cross > 220 and beside < 70


def test_the_dinosaur_slides_and_then_a_flame_answers(camera):
    before, after = played("top 2", "DD"), played("top 2", "DDD")

    def spots(escape):
        show(camera, board(position.of(escape)))
        return [pytest.approx(middle_of(place_of(camera, each)), abs=1.5) for each in MOVERS]

    start, end = spots(before), spots(after)
    # Slowed down, so that even a busy machine draws many frames of it.
    slow = board(position.of(after, Moved(before))._replace(milliseconds=4000))
    camera.show(samples.directive(slow), VIEWPORTS["small"], still=False)
    frames = [[*map(tuple, frame)] for frame in camera.page.evaluate(FILM, [MOVERS, 4500])]
    stepping = {dinosaur for dinosaur, flame in frames if flame == start[1] and dinosaur != end[0]}
    chasing = {flame for dinosaur, flame in frames if dinosaur == end[0] and flame != end[1]}
    assert len(stepping) > 3 and len(chasing) > 3
    assert all(flame == start[1] or dinosaur == end[0] for dinosaur, flame in frames)
    assert frames[-1] == end


def test_a_touch_lands_on_a_scaled_and_scrolled_page(camera):
    device = camera.page.locator("#device")
    device.evaluate("e => e.style = 'margin: 900px 0; transform: scale(.6)'")
    try:
        show(camera, SAMPLES["trek-play"])
        camera.page.evaluate("scrollTo(0, 900)")
        camera.page.get_by_label("Left").click()
        (event,) = camera.events()
    finally:
        device.evaluate("e => e.style = ''")
    assert (event["token"], event["arguments"]) == ("sample", ["Move", "left"])


@pytest.mark.parametrize("words", ["${1+1}", "@accent", "<b>R&D</b> &amp;"])
def test_words_are_shown_as_given(camera, words):
    button = Button(words, Ask.HELP)
    show(camera, pages.title(THEME, Panel(words, words, button, [words], [words], [button])))
    assert words_shown(camera).replace("\u2060", "") == " ".join([words] * 5)


def test_the_pieces_are_named_for_screen_readers(camera):
    show(camera, SAMPLES["escape-move"])
    counts = {"Dinosaur": 1, "Red flame": 1, "Blue flame": 1, "Goal": 1}
    for label, count in (counts | {"Stone": 10, "Water": 2, "Pit": 2}).items():
        assert camera.page.get_by_role("img", name=label, exact=True).count() == count


def test_npm_is_needed_only_while_the_renderer_is_missing(monkeypatch, tmp_path):
    monkeypatch.setenv("PATH", str(tmp_path))
    assert renderer.fetch() == bundle()
    monkeypatch.setenv(SETTING, str(tmp_path))
    assert bundle() is None
    with pytest.raises(renderer.FetchFailed, match="Install Node"):
        renderer.fetch()


def test_amazons_linter_finds_only_a_planted_misspelling():
    documents = list({id(s.document): s.document for s in SAMPLES.values()}.values())
    planted = copy.deepcopy(documents[0])
    planted["mainTemplate"]["item"]["widht"] = 1
    done = subprocess.run(
        ["node", "-e", SUGGESTER, outside_tools.node_modules() / "apl-suggester"],
        input=json.dumps([planted, *documents]),
        capture_output=True,
        text=True,
        check=True,
    )
    control, *found = json.loads(done.stdout)
    assert "widht" in json.dumps(control)
    assert [problem for problems in found for problem in problems] == []
