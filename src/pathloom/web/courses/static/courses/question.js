// The arrows of an ordering task. Its hidden inputs are posted in the order in which they stand.
document.addEventListener("click", ({ target }) => {
  const button = target.closest(".ordering [data-move]");
  if (!button) return;
  const step = button.closest("li");
  if (button.dataset.move === "up") step.previousElementSibling?.before(step);
  else step.nextElementSibling?.after(step);
  button.focus();
  const status = step.closest("fieldset").querySelector("[data-position]");
  status.textContent = `${status.dataset.position} ${[...step.parentElement.children].indexOf(step) + 1}`;
  step.querySelector("input").dispatchEvent(new Event("change", { bubbles: true }));
});
