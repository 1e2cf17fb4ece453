// Small behaviours that any page can ask for with a data attribute.

// While an input method is composing, the keys are its own: Enter picks a word, and Escape drops one.
// Safari ends the composition first, and marks the key only by its code.
addEventListener("keydown", (event) => {
  if (event.isComposing || event.keyCode === 229) event.stopImmediatePropagation();
}, true);

// A Chinese keyboard types "。" for the decimal point. Chromium would drop it from a number, making 1.5 into 15.
// At the end of a composition, only beforeinput has all that was typed, and only textInput can be cancelled.
let typed = "";
document.addEventListener("beforeinput", ({ data }) => (typed = data ?? ""));
document.addEventListener("textInput", (event) => {
  if (event.target.type !== "number") return;
  const plain = typed.normalize("NFKC").replaceAll("。", ".");
  if (plain === typed) return;
  typed = "";
  event.preventDefault();
  document.execCommand("insertText", false, plain);
});

document.addEventListener("change", ({ target }) => {
  if (target.matches("[data-submit-on-change]")) target.form.requestSubmit();
});

document.addEventListener("submit", (event) => {
  const question = event.submitter?.dataset.confirm ?? event.target.dataset.confirm;
  if (question && !confirm(question)) event.preventDefault();
}, true);

// A double click, or an impatient second tap, sends a form once.
const PATIENCE = 4000; // ms; a download leaves the page where it is, and may be wanted again
let lastSent = {};
addEventListener("submit", (event) => {
  if (event.defaultPrevented || event.target.method !== "post") return;
  const button = event.submitter;
  if (lastSent.button === button && event.timeStamp - lastSent.time < PATIENCE) event.preventDefault();
  else lastSent = { button, time: event.timeStamp };
});

// A form that a script sends changes its buttons at once, under the second click.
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

// A lesson's table that is wider than its page scrolls, by keyboard too.
const widths = new ResizeObserver((changes) => {
  for (const { target } of changes) if (target.scrollWidth > target.clientWidth) target.tabIndex = 0;
});
for (const table of document.querySelectorAll(".prose table")) widths.observe(table);

const current = document.querySelector(".side [aria-current]");
if (current) current.closest("ul").scrollLeft = current.offsetLeft - innerWidth / 3;
