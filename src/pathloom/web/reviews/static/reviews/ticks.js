// A long list of tick boxes: searching it, ticking all that the search shows, and counting the ticks.

for (const list of document.querySelectorAll("[data-ticks]")) {
  const boxes = [...list.querySelectorAll("[type=checkbox]")];
  const search = list.querySelector("[type=search]");
  const counter = list.querySelector("[data-count]");
  const count = () => {
    counter.textContent = `${counter.dataset.count} ${boxes.filter((box) => box.checked).length}`;
  };

  search.addEventListener("input", () => {
    const wanted = search.value.trim().toLowerCase();
    for (const { parentElement: label } of boxes) label.hidden = !label.textContent.toLowerCase().includes(wanted);
  });
  // Enter would send the form, and with it the review.
  search.addEventListener("keydown", (event) => event.key === "Enter" && event.preventDefault());
  list.addEventListener("click", ({ target }) => {
    if (!target.dataset.tick) return;
    for (const box of boxes) if (!box.parentElement.hidden) box.checked = target.dataset.tick === "all";
    count();
  });
  list.addEventListener("change", count);
  addEventListener("pageshow", count);
  count();
}
