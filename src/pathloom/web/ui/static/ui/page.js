// Small behaviours that any page can ask for with a data attribute.

document.addEventListener("change", ({ target }) => {
  if (target.matches("[data-submit-on-change]")) target.form.requestSubmit();
});

document.addEventListener("submit", (event) => {
  const question = event.submitter?.dataset.confirm ?? event.target.dataset.confirm;
  if (question && !confirm(question)) event.preventDefault();
}, true);

// A double click on a button sends its form once.
document.addEventListener("click", (event) => {
  const button = event.target.closest("button");
  if (event.detail > 1 && button?.type === "submit" && button.form?.method === "post") event.preventDefault();
});

document.addEventListener("click", ({ target }) => {
  for (const menu of document.querySelectorAll("details.menu[open]")) menu.open = menu.contains(target);
  if (target.closest("[data-print]")) print();
  const copier = target.closest("[data-copy]");
  if (copier) {
    // The clipboard API needs HTTPS, which a classroom's laptop does not have.
    getSelection().selectAllChildren(document.getElementById(copier.dataset.copy));
    if (document.execCommand("copy")) copier.textContent = copier.dataset.done;
  }
});

for (const field of document.querySelectorAll("select[data-guess-time-zone]")) {
  const zone = Intl.DateTimeFormat().resolvedOptions().timeZone;
  if ([...field.options].some((option) => option.value === zone)) field.value = zone;
}

const current = document.querySelector(".side [aria-current]");
if (current) current.closest("ul").scrollLeft = current.offsetLeft - innerWidth / 3;
