/** Making elements. Strings always become text, so nobody's name can become markup. */

/** @typedef {Node | string | number | false | null | undefined} Child */
/** @typedef {Record<string, string | number | boolean | null | undefined | EventListener>} Attributes */

/**
 * An HTML element. An attribute named `onclick` is a listener, and `--x` a CSS property.
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {Attributes} attributes
 * @param {(Child | Child[])[]} children
 */
export function h(tag, attributes = {}, ...children) {
  return dress(document.createElement(tag), attributes, children);
}

/**
 * An SVG element, made like `h`.
 * @template {keyof SVGElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {Attributes} attributes
 * @param {(Child | Child[])[]} children
 */
export function svg(tag, attributes = {}, ...children) {
  return dress(document.createElementNS("http://www.w3.org/2000/svg", tag), attributes, children);
}

/**
 * Replace an element's children.
 * @param {Element} parent
 * @param {(Child | Child[])[]} children
 */
export function fill(parent, ...children) {
  const kept = children.flat().filter((child) => child || child === 0);
  parent.replaceChildren(...kept.map((child) => (child instanceof Node ? child : String(child))));
}

/**
 * The element that the page's template promises.
 * @param {string} selector
 * @param {ParentNode} within
 * @returns {HTMLElement}
 */
export function find(selector, within = document) {
  const element = within.querySelector(selector);
  if (!(element instanceof HTMLElement)) throw new Error(`The page has no ${selector}.`);
  return element;
}

/**
 * A class attribute: the names whose values are true.
 * @param {string} always
 * @param {Record<string, unknown>} sometimes
 */
export function classes(always, sometimes) {
  return [always, ...Object.keys(sometimes).filter((name) => sometimes[name])].join(" ");
}

/**
 * Redraw without losing a keyboard user's place. The focus goes to the control with the same
 * `data-key`, else to the first control, else to `root` until there is a control again.
 * @param {HTMLElement} root
 * @param {() => void} redraw
 * @param {{always?: boolean}} when `always` also keeps a focus that shows no ring, as after a click.
 */
export function keepingFocus(root, redraw, { always = false } = {}) {
  const focused = document.activeElement;
  const inside = focused && root.contains(focused) && (always || focused.matches(":focus-visible"));
  redraw();
  if (!inside || (focused !== root && focused.isConnected)) return;
  const controls = [
    .../** @type {NodeListOf<HTMLElement>} */ (root.querySelectorAll("[data-key]")),
  ];
  const same = controls.filter((each) => each.dataset.key === focused.getAttribute("data-key"));
  root.tabIndex = -1;
  for (const control of [...same, ...controls, root]) {
    control.focus({ preventScroll: true });
    if (document.activeElement === control) return;
  }
}

/**
 * @template {HTMLElement | SVGElement} E
 * @param {E} element
 * @param {Attributes} attributes
 * @param {(Child | Child[])[]} children
 */
function dress(element, attributes, children) {
  for (const [name, value] of Object.entries(attributes)) {
    if (value === false || value === null || value === undefined) continue;
    if (typeof value === "function") element.addEventListener(name.slice("on".length), value);
    else if (name.startsWith("--")) element.style.setProperty(name, String(value));
    else element.setAttribute(name, value === true ? "" : String(value));
  }
  fill(element, ...children);
  return element;
}
