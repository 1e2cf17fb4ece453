// Keeps a job's progress up to date, and shows the next page when there is one.

const place = document.querySelector("[data-progress]");
let shown = "";
let busy = false; // she is filling in or sending a form, which loading the page again would lose
for (const type of ["input", "submit"]) addEventListener(type, () => (busy = true));

function finish() {
  if (!busy || !place.dataset.finished) return location.reload();
  const link = { href: location.pathname + location.search, textContent: place.dataset.finished };
  place.replaceChildren(Object.assign(document.createElement("a"), link));
}

async function look() {
  try {
    const response = await fetch(location.href, { headers: { "X-Fragment": "1" } });
    if (response.status === 204 || response.redirected) return finish();
    const html = await response.text();
    if (response.ok && html !== shown) place.innerHTML = shown = html;
  } catch {
    // The server may be restarting. The job goes on when it is back.
  }
  setTimeout(look, 1000);
}

setTimeout(look, 300);
