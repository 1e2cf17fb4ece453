// Suggests skills while a post is written, and keeps the chosen ones in the order of choosing.
const PAUSE = 600; // ms without typing

for (const picker of document.querySelectorAll(".skill-picker")) {
  const form = picker.closest("form");
  const [chosen, suggested, others] = picker.querySelectorAll(".chips");
  const status = picker.querySelector("[role=status]");
  const search = picker.querySelector("[type=search]");
  const sources = [form.elements.title, form.elements.text].filter(Boolean);
  let asked = 0;
  let timer;

  const say = () => { status.textContent = suggested.children.length ? status.dataset.said : ""; };

  async function suggest() {
    const turn = ++asked;
    const body = new URLSearchParams({
      text: sources.map((field) => field.value).join("\n"),
      csrfmiddlewaretoken: form.elements.csrfmiddlewaretoken.value,
    });
    const found = await fetch(picker.dataset.suggest, { method: "POST", body }).then((reply) => reply.json()).catch(() => null);
    if (!found || turn !== asked) return; // the whole list still serves
    for (const label of [...suggested.children]) {
      if (found.skills.includes(label.control.value)) continue;
      const name = label.textContent;
      others.insertBefore(label, [...others.children].find((each) => each.textContent > name) ?? null);
    }
    for (const skill of found.skills) {
      const label = others.querySelector(`[value="${skill}"]`)?.closest("label");
      if (label) suggested.append(Object.assign(label, { hidden: false }));
    }
    say();
  }

  for (const field of sources) {
    field.addEventListener("input", () => {
      clearTimeout(timer);
      timer = setTimeout(suggest, PAUSE);
    });
  }
  if (sources.some((field) => field.value)) suggest();

  picker.addEventListener("change", ({ target }) => {
    if (!target.checked) return;
    chosen.append(target.closest("label"));
    target.focus({ preventScroll: true });
    say();
  });

  search.hidden = false;
  search.addEventListener("keydown", (event) => event.key === "Enter" && event.preventDefault());
  search.addEventListener("input", () => {
    const words = search.value.trim().toLowerCase();
    for (const label of others.children) label.hidden = !`${label.textContent} ${label.title}`.toLowerCase().includes(words);
  });
}
