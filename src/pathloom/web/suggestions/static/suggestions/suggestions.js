// Refills a list when a suggestion is dismissed, and fetches the one that follows a wrong answer.

let latest = 0;

/** A dismissed card stays where it is, with its undo. Without a connection the list stays as it was. */
async function refill(box) {
  const asked = ++latest;
  const response = await fetch(box.dataset.suggestions, { redirect: "error" }).catch(() => null);
  if (!response?.ok) return;
  const fetched = document.createElement("template");
  fetched.innerHTML = await response.text();
  if (asked !== latest) return;
  const list = box.querySelector("[data-list]");
  const wanted = new Map([...fetched.content.children].map((card) => [card.dataset.resource, card]));
  for (const card of [...list.children]) {
    if (!wanted.delete(card.dataset.resource) && !card.matches(".dismissed")) card.remove();
  }
  list.append(...wanted.values());
  box.hidden = !list.children.length;
}

for (const box of document.querySelectorAll("[data-suggestions]")) {
  document.addEventListener("resource-dismissed", () => refill(box));
  document.addEventListener("answered", () => box.hidden && !document.querySelector("#outcome .notice.good") && refill(box));
}
