// Bookmarks and dismisses a resource without leaving the page. A dismissed card stays, with its undo.

export async function send(form, fields) {
  const body = new FormData(form);
  for (const [name, value] of Object.entries(fields)) body.set(name, value);
  const options = { method: "POST", body, headers: { Accept: "application/json" }, keepalive: true, redirect: "error" };
  const response = await fetch(form.action, options).catch(() => null);
  return response?.ok ? response.json() : null;
}

document.addEventListener("submit", async (event) => {
  const form = event.target;
  const card = form.closest(".resource");
  if (!card || !event.submitter) return;
  event.preventDefault();
  const { name, value } = event.submitter;
  const marks = await send(form, { [name]: value });
  card.querySelector("[role=status]").textContent = marks ? "" : form.dataset.failed;
  if (!marks) return;
  for (const twin of document.querySelectorAll(`.resource[data-resource="${CSS.escape(card.dataset.resource)}"]`)) {
    const keep = twin.querySelector(".keep");
    keep.value = marks.bookmarked ? "0" : "1";
    keep.setAttribute("aria-pressed", marks.bookmarked);
    twin.classList.toggle("dismissed", marks.dismissed);
  }
  if (name !== "dismissed") return;
  form.querySelector(marks.dismissed ? "button.undo" : ".drop").focus();
  document.dispatchEvent(new Event("resource-dismissed"));
});
