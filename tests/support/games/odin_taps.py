"""A finger or a mouse on the board of A Feast for Odin."""


def press(visitor, name):
    visitor.press(visitor.board.get_by_role("button", name=name).first)


def on_screen(visitor, x, y):
    """A point of the board on the easel, in cells from the bottom left."""
    return visitor.board.locator(".easel .terrain").evaluate(
        """(board, [x, y]) => {
            const at = new DOMPoint(40 * x, -40 * y).matrixTransform(board.getScreenCTM());
            return [at.x, at.y];
        }""",
        [x, y],
    )


def point_at(visitor, x, y):
    point = visitor.page.touchscreen.tap if visitor.touch else visitor.page.mouse.move
    point(*on_screen(visitor, x, y))
    visitor.reach(0)
