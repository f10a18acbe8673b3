/** Taps and clicks that the browser would lose. */

/**
 * `touch-action` stops the scrolling, but Chromium still takes a quick drag for a fling, and spends
 * the next tap on stopping it. Only moves that are cancelled start no fling.
 * @param {HTMLElement} root
 * @param {() => boolean} dragging Asked at each move of a touch that began inside the root.
 */
export function claimDrags(root, dragging) {
  /** @param {Event} event */
  const claim = (event) => event.cancelable && dragging() && event.preventDefault();
  // A touch stays with the element that it began on, even when a redraw takes that off the page.
  root.addEventListener(
    "touchstart",
    ({ target }) => target?.addEventListener("touchmove", claim, { passive: false }),
    { passive: false },
  );
}

/**
 * A control that is redrawn while the mouse is down on it gets no click. Its successor, the one
 * with the same `data-key` under the mouse, is given it.
 */
export function keepClicks() {
  /** @param {Event} event */
  const control = ({ target }) => (target instanceof Element ? target.closest("[data-key]") : null);
  /** @type {Element | null} */
  let pressed = null;
  addEventListener("mousedown", (event) => (pressed = event.button === 0 ? control(event) : null));
  addEventListener("mouseup", (event) => {
    const [before, after] = [pressed, control(event)];
    pressed = null;
    if (!before || before.isConnected || !after || after.matches(":disabled")) return;
    if (before.getAttribute("data-key") === after.getAttribute("data-key"))
      after.dispatchEvent(new MouseEvent("click", event));
  });
}
