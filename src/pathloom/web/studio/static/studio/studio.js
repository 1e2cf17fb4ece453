// The drop zone, ticking a whole list, and the form that starts the writing of lessons.

const NAMED = 6; // files

for (const input of document.querySelectorAll(".drop input")) {
  const zone = input.parentElement;
  const status = zone.querySelector("[data-chosen]");
  const sendsAtOnce = "sendFiles" in input.form.dataset;
  let chosen = [];
  let dropping = false;

  input.addEventListener("dragenter", () => zone.classList.add("over"));
  input.addEventListener("dragleave", () => zone.classList.remove("over"));
  input.addEventListener("drop", () => (dropping = true));
  input.addEventListener("change", () => {
    if (dropping && !sendsAtOnce && !input.validity.customError) {
      // A second drop adds to the first. Choosing in the dialog starts afresh.
      const all = new DataTransfer();
      for (const file of [...chosen, ...input.files]) all.items.add(file);
      input.files = all.files;
    }
    zone.classList.remove("over");
    [chosen, dropping] = [[...input.files], false];
    const bytes = chosen.reduce((sum, file) => sum + file.size, 0);
    const tooMuch = chosen.length > input.dataset.mostFiles || bytes > input.dataset.mostBytes;
    input.setCustomValidity(tooMuch ? input.dataset.tooMuch : "");
    const names = chosen.slice(0, NAMED).map((file) => file.name).join(", ");
    status.textContent = tooMuch ? input.dataset.tooMuch : names + (chosen.length > NAMED ? ` +${chosen.length - NAMED}` : "");
    if (sendsAtOnce && chosen.length) input.form.requestSubmit();
  });
  input.form.addEventListener("submit", () => (status.textContent = status.dataset.sending));
}

for (const all of document.querySelectorAll("[data-tick-all]")) {
  all.addEventListener("change", () => {
    for (const box of all.form.querySelectorAll("[name=ticked]")) box.checked = all.checked;
  });
}

// Enter in a question's row confirms that question, where a form would press its first button.
document.addEventListener("keydown", (event) => {
  const button = event.target.closest("[data-row]")?.querySelector("button");
  if (event.key === "Enter" && !event.isComposing && button && event.target.matches("input")) {
    event.preventDefault();
    button.click();
  }
});

document.querySelector("[data-send-at-once]")?.requestSubmit();
