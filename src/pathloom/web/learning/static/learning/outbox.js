// Answers wait on this device until the server has taken them. The server counts a repeated one once.
const prefix = `pathloom-outbox-${document.body.dataset.user}-`;
const TIMEOUT = 20_000; // ms
const LONGEST_PAUSE = 15_000;

/** Posts a form's fields as a script does, with the present CSRF token: signing in again changes it. */
export function post(url, body) {
  const token = document.cookie.match(/(?:^|; )csrftoken=([^;]+)/)?.[1] ?? "";
  const fields = new URLSearchParams(body);
  fields.delete("csrfmiddlewaretoken");
  const headers = { "X-CSRFToken": token, "X-Fragment": "1" };
  return fetch(url, { method: "POST", body: fields, headers, redirect: "manual", signal: AbortSignal.timeout(TIMEOUT) });
}

/** What is waiting for this address, if anything is. */
export function waiting(url) {
  return localStorage.getItem(prefix + url);
}

/**
 * Sends until the server gives a verdict, and resolves with its status and text.
 * `onDelay` is told "waiting" or "signedOut" after each failure.
 */
export async function deliver(url, body, onDelay = () => {}) {
  localStorage.setItem(prefix + url, body);
  for (let pause = 1000; ; pause = Math.min(pause * 2, LONGEST_PAUSE)) {
    try {
      const response = await post(url, body);
      const signedOut = response.type === "opaqueredirect" || response.status === 403;
      if (!signedOut && response.status < 500) {
        const text = await response.text();
        if (waiting(url) === body) localStorage.removeItem(prefix + url);
        return { ok: response.ok, status: response.status, text };
      }
      onDelay(signedOut ? "signedOut" : "waiting");
    } catch {
      onDelay("waiting");
    }
    await new Promise((resume) => {
      setTimeout(resume, pause);
      addEventListener("online", resume, { once: true });
    });
  }
}

// Any page sends what an earlier one could not. A task's own page does so itself, to show the result.
for (const key of Object.keys(localStorage)) {
  const url = key.slice(prefix.length);
  const own = [...document.forms].some((form) => form.getAttribute("action") === url);
  if (document.body.dataset.user && key.startsWith(prefix) && !own) deliver(url, localStorage.getItem(key));
}
