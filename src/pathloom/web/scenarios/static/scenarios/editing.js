// The editor's sheets, an option's live preview, and waiting for a balance report.
const TYPING_PAUSE = 400; // ms
const POLL = 2000; // ms

function watchSheet(form) {
  form.querySelector("[aria-invalid=true]")?.focus();
  form.addEventListener("input", () => (form.dataset.changed = ""));
  form.addEventListener("submit", () => delete form.dataset.changed);
  addEventListener("beforeunload", (event) => "changed" in form.dataset && event.preventDefault());
  form.addEventListener("click", ({ target }) => {
    if (!target.dataset.reveal) return;
    const input = document.getElementById(target.dataset.reveal);
    input.closest("[data-effect]").hidden = false;
    target.closest("details").open = false;
    input.focus();
  });
}

function watchPreview(form, preview) {
  let pause, latest;
  async function refresh() {
    const body = new FormData(form);
    body.set("preview", "");
    const asked = (latest = Symbol());
    const response = await fetch(location.pathname, { method: "POST", body, redirect: "error" }).catch(() => null);
    const html = response?.ok ? await response.text() : null;
    if (asked !== latest) return;
    if (html === null) preview.textContent = preview.dataset.failed;
    else preview.innerHTML = html; // escaped by the server
  }
  form.addEventListener("input", () => {
    clearTimeout(pause);
    pause = setTimeout(refresh, TYPING_PAUSE);
  });
}

async function watchReport(card) {
  const answer = document.hidden ? null : await fetch(card.dataset.watch).then((each) => each.json()).catch(() => null);
  if (answer && answer.stage !== card.dataset.stage) location.reload();
  else setTimeout(watchReport, POLL, card);
}

for (const form of document.querySelectorAll("[data-sheet]")) watchSheet(form);
for (const form of document.querySelectorAll("[data-previewed]")) watchPreview(form, document.getElementById("preview"));
for (const card of document.querySelectorAll("[data-watch]")) setTimeout(watchReport, POLL, card);
