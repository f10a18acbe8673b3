"""What a page's headers keep in, and keep out."""

from playwright.sync_api import expect


def test_no_token_is_in_an_address_a_referer_or_the_log(visit, served, seat_two):
    astrid, bjorn = visit(), visit()
    requests, sockets = [], []
    for page in (astrid.page, bjorn.page):
        page.on("request", lambda request: requests.append((request.url, request.headers)))
        page.on("websocket", lambda socket: sockets.append(socket.url))
    seat_two(astrid, bjorn)

    bearers = {headers.get("authorization", "").removeprefix("Bearer ") for _, headers in requests}
    tokens = bearers - {""}
    assert len(tokens) == 2
    assert sockets
    assert {headers.get("referer", "") for _, headers in requests} == {""}
    said = " ".join([*(url for url, _ in requests), *sockets, served.output()])
    assert [token for token in tokens if token in said] == []


def test_markup_that_gets_into_a_page_cannot_run_or_style(visit, served):
    page = visit(allowing=("Content Security Policy",)).page
    page.goto(served.url)

    page.evaluate(
        """() => {
            addEventListener("securitypolicyviolation", (event) =>
                document.body.classList.add(event.effectiveDirective));
            document.body.append(document.createRange().createContextualFragment(
                `<script>window.ran = true</script><p id=odd style="display: none">x</p>`));
        }"""
    )

    expect(page.locator("body.script-src-elem.style-src-attr")).to_be_attached()
    expect(page.locator("#odd")).to_be_visible()
    assert page.evaluate("() => window.ran") is None
