/** Keeping the viewer's place across a redraw. */

/** Where a keyboard is wanted next, the likeliest first. */
const WANTED = [
  ".decision.mine .answers",
  ".decision.mine",
  ".space.open",
  ".feast .plan-bar",
  ".ware.held",
  ".tray",
  ".endings .main",
];

/**
 * If a keyboard's control is gone after the redraw, move on to what the game asks for.
 * @param {HTMLElement} board
 * @param {() => void} redraw
 */
export function leadingFocus(board, redraw) {
  const focused = document.activeElement;
  const key = focused?.matches("#board:focus-visible, #board :focus-visible")
    ? focused.getAttribute("data-key")
    : undefined;
  const deciding = board.querySelector(".decision.mine");
  redraw();
  if (key === undefined) return;
  // The shell puts the focus back once the board has been drawn.
  queueMicrotask(() => {
    const asked = !deciding && board.querySelector(".decision.mine");
    if (!asked && key && document.activeElement?.getAttribute("data-key") === key) return;
    const controls = WANTED.flatMap((at) => [
      ...board.querySelectorAll(`:is(${at}, ${at} *)[data-key]:not(:disabled)`),
    ]);
    const next = controls.find((each) => each.checkVisibility());
    if (next instanceof HTMLElement) next.focus();
  });
}

/**
 * @param {HTMLElement} board
 * @param {() => void} redraw
 */
export function keepingScroll(board, redraw) {
  const scrollers = () => [...board.querySelectorAll("[data-scroll]")];
  const name = (/** @type {Element} */ each) => each.getAttribute("data-scroll");
  const places = new Map(
    scrollers().map((each) => [name(each), { left: each.scrollLeft, top: each.scrollTop }]),
  );
  redraw();
  for (const each of scrollers()) each.scrollTo(places.get(name(each)) ?? { left: 0, top: 0 });
}
