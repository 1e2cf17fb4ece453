// Keeps a job's progress up to date, and shows the next page when there is one.

const place = document.querySelector("[data-progress]");
let shown = "";

async function look() {
  try {
    const response = await fetch(location.href, { headers: { "X-Fragment": "1" } });
    if (response.status === 204 || response.redirected) return location.reload();
    const html = await response.text();
    if (response.ok && html !== shown) place.innerHTML = shown = html;
  } catch {
    // The server may be restarting. The job goes on when it is back.
  }
  setTimeout(look, 1000);
}

setTimeout(look, 300);
