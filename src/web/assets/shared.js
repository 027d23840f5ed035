// Finding elements, talking to the server, and keeping drafts.

const token = new URLSearchParams(location.search).get("token") ?? "";

/**
 * @template {Element} T
 * @param {string} selector
 * @param {new () => T} kind
 * @returns {T}
 */
export function find(selector, kind) {
  const element = document.querySelector(selector);
  if (element instanceof kind) return element;
  throw new Error(`the page has no ${selector}`);
}

/**
 * Throws an error whose message is for the user.
 * @param {string} route
 * @param {Blob | object} body
 * @param {AbortSignal | null} signal
 * @returns {Promise<Response>}
 */
export async function post(route, body, signal = null) {
  const response = await fetch(`/page/${route}?locale=${document.documentElement.lang}`, {
    method: "POST",
    headers: { Authorization: `Bearer ${token}`, "Content-Type": "application/json" },
    body: body instanceof Blob ? body : JSON.stringify(body),
    signal,
  });
  if (!response.ok) throw new Error((await response.json()).message);
  return response;
}

/**
 * @param {unknown} error
 * @returns {string}
 */
export function messageOf(error) {
  // A failed connection is a TypeError in the browser's own words.
  const ours = error instanceof Error && !(error instanceof TypeError);
  return ours ? error.message : (document.body.dataset.offline ?? "");
}

/**
 * Storage may be off or full, which must not stop the page.
 * @param {string} key
 * @returns {string | null}
 */
export function recall(key) {
  try {
    return localStorage.getItem(`banrye.${key}`);
  } catch {
    return null;
  }
}

/**
 * @param {string} key
 * @param {string} value
 */
export function remember(key, value) {
  try {
    localStorage.setItem(`banrye.${key}`, value);
  } catch {
    // See `recall`.
  }
}

/**
 * Makes a field's value survive a reload.
 * @param {HTMLInputElement | HTMLSelectElement | HTMLTextAreaElement} field
 */
export function keep(field) {
  field.value = recall(field.id) ?? field.value;
  if (field instanceof HTMLSelectElement && field.selectedIndex < 0) field.selectedIndex = 0;
  field.addEventListener("input", () => remember(field.id, field.value));
}

/**
 * Changes a field as if the user had.
 * @param {HTMLInputElement | HTMLSelectElement | HTMLTextAreaElement} field
 * @param {string} value
 */
export function enter(field, value) {
  field.value = value;
  field.dispatchEvent(new Event("input", { bubbles: true }));
}
