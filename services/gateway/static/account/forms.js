/** A form that is sent by script, and says how it went. */

import { find } from "../shell/dom.js";
import { reasonOf } from "../shell/notices.js";

/**
 * Does nothing on a page without that form.
 * @param {string} id
 * @param {(fields: Record<string, string>) => Promise<string | void>} send Gives what to say.
 */
export function onSubmit(id, send) {
  const form = document.getElementById(id);
  if (!(form instanceof HTMLFormElement)) return;
  const button = find("button", form);
  const [problem, done] = [find(".problem", form), find(".done", form)];

  form.addEventListener("submit", async (event) => {
    event.preventDefault();
    if (button.ariaDisabled) return;
    button.ariaDisabled = "true";
    problem.textContent = done.textContent = "";
    try {
      const fields = [...new FormData(form)].map(([name, value]) => [name, String(value)]);
      done.textContent = (await send(Object.fromEntries(fields))) ?? "";
      for (const input of form.querySelectorAll("input"))
        if (input.type === "password") input.value = "";
    } catch (error) {
      problem.textContent = reasonOf(error);
    }
    button.ariaDisabled = null;
  });
  button.removeAttribute("disabled");
}
