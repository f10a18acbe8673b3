"""The prompt bar leaves the words their room, and the board its place."""

from tests.support.remote import RemoteTable

LONG = "Place what you wish, then say that you are ready for income."
PROMPTS = [
    ("Draw.", ["Pass"]),
    (
        LONG,
        ["Ready for income", "Place pieces on your boards", "Arm the longship in berth 2 (0 ore)"],
    ),
    (LONG, ["Pass"]),
    ("Choose.", [f"Bid {power}" for power in range(9)]),
]

_MEASURE = """() => {
    const box = (selector) => document.querySelector(selector).getBoundingClientRect();
    const bar = document.querySelector("#prompt");
    return {
        height: bar.offsetHeight,
        spills: bar.scrollWidth > bar.clientWidth,
        words: box("#prompt-text").width,
        board: box("#board").top + scrollY,
        folded: bar.querySelector("summary") !== null,
    };
}"""


def test_no_prompt_grows_the_bar_or_is_squeezed_into_a_column(visit, served):
    astrid = visit()
    page = astrid.page
    table = RemoteTable(page.request, served.url, "ravens", "Astrid", "Bjorn")
    frame = table.send(0, {"type": "draw", "piles": ["flight"]})
    assert frame["fitting_orders"], "Always… is to take room too, beside Undo."
    option = frame["prompt"]["options"][0]
    page.route(f"**/api/v1/tables/{table.id}", lambda route: route.fulfill(json=frame))
    page.route_web_socket("**/live*", lambda socket: None)
    seen = {width: [] for width in (390, 700, 1000, 1280)}

    for number, (text, labels) in enumerate(PROMPTS):
        frame["prompt"] |= {"text": text, "options": [option | {"label": each} for each in labels]}
        page.reload() if number else table.show(astrid, 0)
        astrid.reach(frame["seq"])
        for width, bars in seen.items():
            page.set_viewport_size({"width": width, "height": 800})
            astrid.settle()
            bars.append(page.evaluate(_MEASURE))

    for width, bars in seen.items():
        assert {(bar["height"], bar["spills"]) for bar in bars} == {(56, False)}, width
        assert len({bar["board"] for bar in bars}) == 1
        assert min(bar["words"] for bar in bars) >= width / 4
        assert [bar["folded"] for bar in bars[:3]] == [False, True, False]
