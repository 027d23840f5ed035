// Finding elements, talking to the server, and keeping drafts.

export const token = new URLSearchParams(location.search).get("token") ?? "";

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
 * @param {unknown} body Bytes go as they are, and anything else as JSON.
 * @param {AbortSignal | null} signal
 * @returns {Promise<Response>}
 */
export async function post(route, body, signal = null) {
  const response = await fetch(`/page/${route}?locale=${document.documentElement.lang}`, {
    method: "POST",
    headers: { Authorization: `Bearer ${token}`, "Content-Type": "application/json" },
    body: body instanceof ArrayBuffer ? body : JSON.stringify(body),
    signal,
  });
  if (!response.ok) throw new Error((await response.json()).message);
  return response;
}

/**
 * @param {string} route
 * @param {unknown} body
 * @param {AbortSignal | null} signal
 */
export async function ask(route, body, signal = null) {
  return (await post(route, body, signal)).json();
}

/**
 * Gives a function that aborts the signal of its last call, and returns a new one.
 * @returns {() => AbortSignal}
 */
export function latestOnly() {
  let controller = new AbortController();
  return () => {
    controller.abort();
    return (controller = new AbortController()).signal;
  };
}

/**
 * @param {HTMLElement} status
 * @param {"busy" | "trouble" | "plain"} mood
 * @param {string | undefined} words
 */
export function tell(status, mood, words) {
  status.className = mood;
  status.hidden = !words;
  if (status.textContent !== words) status.textContent = words ?? "";
  // A screen reader should not read out each count.
  status.ariaBusy = String(mood === "busy");
}

/**
 * @param {Event} event
 * @param {string} selector
 * @returns {HTMLElement | null}
 */
export function closest({ target }, selector) {
  return target instanceof Element ? target.closest(selector) : null;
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
 * @param {"sessionStorage" | "localStorage"} name
 */
function storage(name) {
  return {
    /** @param {string} key */
    get(key) {
      try {
        return window[name].getItem(`banrye.${key}`);
      } catch {
        return null;
      }
    },
    /**
     * @param {string} key
     * @param {string} value
     */
    set(key, value) {
      try {
        window[name].setItem(`banrye.${key}`, value);
      } catch {
        // The value lasts as long as the page, then.
      }
    },
  };
}

export const thisTab = storage("sessionStorage");
export const allTabs = storage("localStorage");

/**
 * A tab starts from what was last typed in any, and from then on keeps its own.
 * @param {string} key
 * @param {string} otherwise
 */
export function recall(key, otherwise = "") {
  const value = thisTab.get(key) ?? allTabs.get(key) ?? otherwise;
  thisTab.set(key, value);
  return value;
}

/**
 * @param {string} key
 * @param {string} value
 */
export function remember(key, value) {
  if (thisTab.get(key) === value) return;
  thisTab.set(key, value);
  allTabs.set(key, value);
}
