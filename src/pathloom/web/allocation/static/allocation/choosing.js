// Shortcuts for choosing projects: a teacher ticks them all, and a student fills her ranking from their cards.

const all = document.querySelector("[data-choose-all]");
all?.addEventListener("change", () => {
  for (const box of all.form.querySelectorAll("[name^=use-]")) box.checked = all.checked;
});

const choices = [...document.querySelectorAll("#ranking select")];
const buttons = document.querySelectorAll("[data-choose]");

function show() {
  const ranking = choices.map((each) => each.value);
  for (const button of buttons) {
    const place = ranking.indexOf(button.dataset.choose) + 1;
    button.textContent = place ? button.dataset.remove.replace("#", place) : button.dataset.add;
    button.disabled = !place && !ranking.includes("");
  }
}

for (const button of buttons) {
  button.addEventListener("click", () => {
    const chosen = choices.find((each) => each.value === button.dataset.choose);
    if (chosen) chosen.value = "";
    else choices.find((each) => !each.value).value = button.dataset.choose;
    show();
    if (choices.every((each) => each.value)) choices[0].form.querySelector(".primary").focus();
  });
}
for (const choice of choices) choice.addEventListener("change", show);
show();
