// One slide at a time, and "what if" without leaving it.

const slides = [...document.querySelectorAll(".host-slide")];
const list = document.getElementById("slide-list");
const KEYS = { ArrowRight: 1, PageDown: 1, ArrowLeft: -1, PageUp: -1 }; // a presenter's remote sends the page keys
let shown = 0;

function show(place, { focus = true } = {}) {
  shown = list.selectedIndex = Math.min(Math.max(place, 0), slides.length - 1);
  slides.forEach((slide, each) => slide.classList.toggle("host-shown", each === shown));
  history.replaceState(null, "", `#${slides[shown].id}`);
  if (focus) slides[shown].querySelector("h2").focus({ preventScroll: true });
  scrollTo(0, 0);
}

function follow() {
  const named = slides.findIndex((slide) => `#${slide.id}` === location.hash);
  show(named < 0 ? shown : named, { focus: false });
}

slides.forEach((slide, place) => {
  const heading = slide.querySelector("h2");
  heading.tabIndex = -1;
  list.add(new Option(`${place + 1}/${slides.length} ${heading.textContent}`));
});
follow();
addEventListener("hashchange", follow);
addEventListener("load", () => scrollTo(0, 0));
list.addEventListener("change", () => show(list.selectedIndex, { focus: false }));
for (const button of document.querySelectorAll("[data-slide]")) {
  button.addEventListener("click", () => show(shown + Number(button.dataset.slide), { focus: false }));
}
addEventListener("keydown", (event) => {
  const { target } = event;
  const scrolls = target.matches(".scroller") && target.scrollWidth > target.clientWidth;
  if (!(event.key in KEYS) || event.altKey || event.ctrlKey || event.metaKey || scrolls || target.matches("input, select")) return;
  event.preventDefault();
  show(shown + KEYS[event.key]);
});

for (const link of document.querySelectorAll("[data-warn]")) {
  link.addEventListener("click", (event) => confirm(link.dataset.warn) || event.preventDefault());
}

const fork = document.getElementById("fork");
const wide = matchMedia("(min-width: 56rem)"); // the outcome is then beside the form
let latest = 0;

async function refill(query, focus) {
  const mine = ++latest;
  const response = await fetch(`${fork.dataset.url}?${query}`).catch(() => null);
  const html = response?.ok && !response.redirected && (await response.text());
  if (mine !== latest) return;
  document.getElementById("fork-lost").hidden = Boolean(html);
  if (!html) return;
  fork.innerHTML = html;
  (fork.querySelector("[aria-invalid=true]") ?? document.getElementById(focus)).focus({ preventScroll: wide.matches });
}

const asked = () => new URLSearchParams(new FormData(fork.querySelector("form")));
fork?.addEventListener("change", ({ target }) => target.matches("[data-refill]") && refill(asked(), target.id));
fork?.addEventListener("submit", (event) => {
  event.preventDefault();
  refill(`${asked()}&show=1`, "fork-outcome");
});
for (const button of document.querySelectorAll("[data-query]")) {
  button.addEventListener("click", () => refill(button.dataset.query, "fork-outcome"));
}
