/** Mouse, finger and keys on the puzzle. They are heard on the root, which no redraw replaces. */

import { fill, h } from "../../shell/kit.js";
import { claimDrags } from "../../shell/pointers.js";
import { UNIT, cell, covers } from "./shapes.js";
import { loose } from "./signs.js";

/** @import { Saga } from "./types.js" */

const DRAG_PIXELS = 7;
/** A dragged tile rides above the finger, which would hide it. */
const ABOVE_FINGER = 36;
/** @type {Record<string, [number, number]>} */
const ARROWS = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, 1], ArrowDown: [0, -1] };

/**
 * @param {HTMLElement} root
 * @param {() => Saga} now
 */
export function hearGestures(root, now) {
  /** @type {{x: number, y: number, grab: () => void, dragging: boolean} | undefined} */
  let press;
  const carried = root.appendChild(h("div", { class: "carried" }));

  /** @param {PointerEvent} [event] Where a tile is, on its way to the board. */
  function carry(event) {
    const { grip, catalogue } = now();
    fill(carried, event && grip.item && loose(catalogue, grip.item, grip.shape));
    if (event)
      Object.assign(carried.style, { left: `${event.clientX}px`, top: `${event.clientY}px` });
  }

  /** @param {MouseEvent} event @param {number} lift */
  function pointOf({ clientX, clientY }, lift = 0) {
    const board = root.querySelector(".easel.editable .terrain");
    if (!(board instanceof SVGSVGElement)) return undefined;
    const at = new DOMPoint(clientX, clientY - lift).matrixTransform(
      board.getScreenCTM()?.inverse(),
    );
    const { x, y, width, height } = board.viewBox.baseVal;
    const inside = at.x >= x && at.x <= x + width && at.y >= y && at.y <= y + height;
    return inside ? cell(at.x / UNIT, -at.y / UNIT) : undefined;
  }

  /** @param {PointerEvent} event What a drag from here takes hold of. */
  function grabAt(event) {
    const { grip, planner, gaze } = now();
    const from = event.target instanceof Element ? event.target : root;
    const item = from.closest("[data-take]")?.getAttribute("data-take");
    const point = from.closest(".easel") && pointOf(event);
    if (item) return () => item === grip.item || grip.take(item);
    if (!point) return undefined;
    const planned = planner.tiles.findLast(
      ({ board, cells }) => board === gaze.board && covers(cells, point),
    );
    if (grip.item) return () => {};
    if (!planned) return undefined;
    return () => {
      planner.lift(planned);
      grip.take(planned.item, planned.cells);
    };
  }

  /** @param {PointerEvent} event */
  function tapBoard(event) {
    const { grip } = now();
    const point = pointOf(event);
    if (!point) return;
    if (event.pointerType === "mouse" || grip.shape.length === 1) grip.lay(point);
    else if (covers(grip.ghost ?? [], point)) grip.lay();
    else grip.aim(point);
  }

  function letGo() {
    const ended = press;
    press = undefined;
    fill(carried);
    return ended;
  }

  root.addEventListener("pointerdown", (event) => {
    const grab = event.button === 0 && event.isPrimary && grabAt(event);
    press = grab ? { x: event.clientX, y: event.clientY, grab, dragging: false } : undefined;
  });
  // `touch-action` has no effect within a drawing, so a planned tile would scroll the page.
  root.addEventListener(
    "touchstart",
    (event) => {
      if (press && event.target instanceof Element && event.target.closest(".easel"))
        event.preventDefault();
    },
    { passive: false },
  );
  claimDrags(root, () => Boolean(press?.dragging));
  root.addEventListener("pointermove", (event) => {
    const mouse = event.pointerType === "mouse";
    if (press && !press.dragging) {
      const [across, down] = [event.clientX - press.x, event.clientY - press.y];
      if (Math.hypot(across, down) > DRAG_PIXELS && (mouse || !scrollsTray(event, across, down))) {
        press.dragging = true;
        root.setPointerCapture(event.pointerId);
        press.grab();
      }
    }
    const point = pointOf(event, mouse ? 0 : ABOVE_FINGER);
    if (press?.dragging) carry(point ? undefined : event);
    if (now()?.grip.item && (press?.dragging || (mouse && point))) now().grip.aim(point);
  });
  root.addEventListener("pointerup", (event) => {
    const ended = letGo();
    const point = pointOf(event, event.pointerType === "mouse" ? 0 : ABOVE_FINGER);
    if (ended?.dragging) return point && now().grip.lay(point);
    if (!ended || !(event.target instanceof Element && event.target.closest(".easel"))) return;
    if (now().grip.item) tapBoard(event);
    else ended.grab();
  });
  root.addEventListener("pointercancel", letGo);
  root.addEventListener("contextmenu", (event) => {
    if (!now().grip.item || !pointOf(event) || press) return;
    event.preventDefault();
    now().grip.turn();
  });

  /** @param {KeyboardEvent} event */
  function actOf({ key, ctrlKey, metaKey, altKey, target }) {
    const { grip, planner } = now();
    if (key === "z" && !altKey) return () => planner.undo();
    if (!grip.item || ctrlKey || metaKey || altKey) return undefined;
    if (key in ARROWS) return () => grip.nudge(...ARROWS[key]);
    const onOther =
      target instanceof Element && target.matches("a, summary, button, .target:not(.held)");
    if (key === "Enter") return onOther ? undefined : () => grip.lay();
    return {
      n: () => grip.hop(),
      r: () => grip.turn(),
      f: () => grip.flip(),
      escape: () => grip.release(),
    }[key.toLowerCase()];
  }

  addEventListener(
    "keydown",
    (event) => {
      const free =
        root.querySelector(".easel.editable") &&
        !document.querySelector("dialog[open], :is(input, textarea, select):focus, #board[inert]");
      const act = free && actOf(event);
      if (!act) return;
      event.preventDefault();
      event.stopPropagation();
      act();
    },
    { capture: true },
  );
}

/**
 * A finger that sets off along the tray scrolls it, and takes no tile.
 * @param {PointerEvent} event
 * @param {number} across
 * @param {number} down
 */
function scrollsTray({ target }, across, down) {
  const ware = target instanceof Element && target.closest("[data-take]");
  const way = Math.abs(across) > Math.abs(down) ? "pan-x" : "pan-y";
  return ware && getComputedStyle(ware).touchAction === way;
}
