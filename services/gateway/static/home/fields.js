/** Form fields that give typed values, and the field that suits a setting's JSON Schema. */

import { fill, h } from "../shell/dom.js";
import { spelled } from "../shell/words.js";

/** @typedef {{element: HTMLElement, value(): any}} Field */
/** @typedef {[value: unknown, label: string][]} Choices */

/**
 * @param {string} label
 * @param {Choices} choices
 * @param {unknown} [chosen]
 */
export function choiceField(label, choices, chosen) {
  const select = h("select");
  const field = {
    element: h("label", {}, label, select),
    value: () => JSON.parse(select.value),
    /**
     * Offer other choices, keeping `wanted` if it is among them.
     * @param {Choices} offered
     * @param {unknown} wanted
     */
    offer(offered, wanted) {
      fill(
        select,
        offered.map(([value, text]) =>
          h("option", { value: JSON.stringify(value), selected: value === wanted }, text),
        ),
      );
      field.element.hidden = offered.length < 2;
    },
  };
  field.offer(choices, chosen);
  return field;
}

/**
 * @param {string} label
 * @param {boolean} checked
 * @returns {Field}
 */
export function switchField(label, checked) {
  const box = h("input", { type: "checkbox", checked });
  return { element: h("label", { class: "switch" }, box, label), value: () => box.checked };
}

/**
 * @param {string} label
 * @returns {Field} Its value is `undefined` while it is empty.
 */
export function nameField(label) {
  const input = h("input", { maxlength: 40, placeholder: "Nobody", autocomplete: "off" });
  return { element: h("label", {}, label, input), value: () => input.value.trim() || undefined };
}

/**
 * @param {string} name
 * @param {import("../shell/types.js").Schema} schema
 */
export function settingField(name, schema) {
  const field = fieldFor(schema.title ?? spelled(name), schema);
  if (schema.description) field.element.append(h("small", { class: "quiet" }, schema.description));
  return field;
}

/**
 * @param {string} label
 * @param {import("../shell/types.js").Schema} schema
 * @returns {Field}
 */
function fieldFor(label, schema) {
  const usual = schema.default;
  if (schema.enum)
    return choiceField(
      label,
      schema.enum.map((value) => [value, spelled(value)]),
      usual,
    );
  if (schema.type === "boolean") return switchField(label, usual === true);
  if (schema.items?.enum)
    return severalField(label, schema.items.enum, Array.isArray(usual) ? usual : []);
  if (schema.type === "integer") {
    const input = h("input", {
      type: "number",
      required: true,
      min: schema.minimum,
      max: schema.maximum,
      value: String(usual),
    });
    return { element: h("label", {}, label, input), value: () => input.valueAsNumber };
  }
  const plain = schema.type === "string";
  const input = h("input", { value: plain ? String(usual ?? "") : JSON.stringify(usual) });
  return {
    element: h("label", {}, plain ? label : `${label} (JSON)`, input),
    value: () => (plain ? input.value : input.value ? JSON.parse(input.value) : undefined),
  };
}

/**
 * @param {string} label
 * @param {unknown[]} values
 * @param {unknown[]} chosen
 * @returns {Field}
 */
function severalField(label, values, chosen) {
  const switches = values.map((value) => switchField(spelled(value), chosen.includes(value)));
  return {
    element: h(
      "fieldset",
      {},
      h("legend", {}, label),
      switches.map(({ element }) => element),
    ),
    value: () => values.filter((_, place) => switches[place].value()),
  };
}
