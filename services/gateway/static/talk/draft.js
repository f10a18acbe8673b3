/** An unsent message outlives a reload of its tab. */

/**
 * @param {HTMLInputElement} field
 * @param {string} name Different for each set of readers.
 */
export function keepDraft(field, name) {
  const key = `meadhall.draft ${name}`;
  try {
    field.value = sessionStorage.getItem(key) ?? "";
  } catch {
    return;
  }
  addEventListener("pagehide", () =>
    field.value ? sessionStorage.setItem(key, field.value) : sessionStorage.removeItem(key),
  );
}
