/** Turning options into things to tap. */

/**
 * Light an element up and make it answer to a tap, Enter and Space.
 * @template {Element} E
 * @param {E} element
 * @param {string} label What a screen reader says, and what keeps the focus across redraws.
 * @param {() => void} act
 */
export function target(element, label, act) {
  element.classList.add("target");
  element.setAttribute("role", "button");
  element.setAttribute("tabindex", "0");
  element.setAttribute("aria-label", nameOf(element, label));
  element.setAttribute("data-key", label);
  element.addEventListener("click", act);
  element.addEventListener("keydown", (event) => {
    if (event instanceof KeyboardEvent && ["Enter", " "].includes(event.key)) {
      event.preventDefault();
      act();
    }
  });
  return element;
}

/**
 * The label, and then the words on the element: speech input calls a control by those.
 * @param {Element} element
 * @param {string} label
 */
export function nameOf(element, label) {
  const walker = document.createTreeWalker(element, NodeFilter.SHOW_TEXT);
  const texts = [];
  while (walker.nextNode())
    if (!walker.currentNode.parentElement?.matches("title")) texts.push(walker.currentNode);
  // Without a space between them, the words of two boxes would be read as one.
  for (const [place, text] of texts.entries())
    if (texts[place + 1] && !text.nextSibling) text.nodeValue += " ";
  const words = texts
    .map(({ nodeValue }) => nodeValue)
    .join("")
    .replace(/\s+/g, " ")
    .trim();
  // A lone letter or sign is a picture, but a digit is a word.
  if (/^\D?$/.test(words) || ` ${label} `.toLowerCase().includes(` ${words} `.toLowerCase()))
    return label;
  return `${label}: ${words}`;
}

/**
 * The first option of a type whose command has these fields.
 * @param {import("./types.js").Option[]} options
 * @param {string} type
 * @param {Record<string, unknown>} fields
 */
export function offered(options, type, fields = {}) {
  const wanted = Object.entries(fields);
  return options.find(
    ({ command }) => command.type === type && wanted.every(([name, is]) => command[name] === is),
  );
}

/**
 * Light an element if there is an option for it.
 * @template {Element} E
 * @param {E} element
 * @param {import("./types.js").Option | undefined} option
 * @param {Pick<import("./types.js").Host, "choose">} host
 */
export function offering(element, option, host) {
  return option ? target(element, option.label, () => host.choose(option)) : element;
}

/**
 * What a draft's list has gained. Its order is no guide, since the rules sort it.
 * @template T
 * @param {T[]} after
 * @param {T[]} before
 * @returns {T | undefined}
 */
export function added(after, before) {
  const old = before.map((each) => JSON.stringify(each));
  return after.find((each) => {
    const place = old.indexOf(JSON.stringify(each));
    return place < 0 || !old.splice(place, 1);
  });
}
