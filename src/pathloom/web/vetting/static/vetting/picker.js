// Finding a concept by typing: a combobox, and the ranking of what it offers.

import { folded, make, say } from "./elements.js";
import { store } from "./store.js";

const SHOWN = 8;
const foldings = new Map();
const plain = (name) => foldings.get(name) ?? foldings.set(name, folded(name)).get(name);
const namesOf = (concept) => [concept.title, ...(concept.aliases ?? [])].map(plain);
const pairsOf = (name) => new Set([...` ${name.replace(/ ?\(.*\)$/, "")}`].map((letter, at, all) => letter + (all[at + 1] ?? " ")));
const stemsOf = (name) => (name.match(/\p{sc=Han}|[^\p{sc=Han}\s()]{3,}/gu) ?? []).map((word) => word.replace(/s$/, "").slice(0, 5)).filter((stem) => !["the", "and", "for"].includes(stem));

/** Best first: the whole name, its start, a word's start, anywhere. */
export function matching(concepts, query) {
  const wanted = folded(query), parts = wanted.split(" ");
  const rank = (name) => name === wanted ? 0 : name.startsWith(wanted) ? 1 : name.includes(` ${wanted}`) ? 2 : parts.every((part) => name.includes(part)) ? 3 : 9;
  return concepts.map((concept) => [Math.min(...namesOf(concept).map(rank)), concept]).filter(([place]) => place < 9)
    .sort((a, b) => a[0] - b[0] || a[1].title.length - b[1].title.length).map(([, concept]) => concept);
}

export const namesake = (title, key) => [...store.course.concepts.values()].find((each) => each.key !== key && namesOf(each).includes(folded(title)));

/** Those proposed as a merge first, then by the pairs of letters that their names share. Names with no stem in common are not alike. */
export function alike(concepts, key) {
  const { course } = store, own = namesOf(course.concept(key)).map(pairsOf), proposed = new Map();
  for (const row of course.rows.values()) {
    if (row.kind === "merge" && row.status !== "rejected" && [row.key, row.other].includes(key)) proposed.set(row.key === key ? row.other : row.key, 1 + row.score);
  }
  const dice = (a, b) => 2 * [...a].filter((pair) => b.has(pair)).length / (a.size + b.size);
  const stems = new Set(namesOf(course.concept(key)).flatMap(stemsOf));
  const likeness = (concept) => proposed.get(concept.key) ?? (!namesOf(concept).flatMap(stemsOf).some((stem) => stems.has(stem)) ? 0
    : Math.max(...namesOf(concept).map(pairsOf).flatMap((pairs) => own.map((each) => dice(each, pairs)))) + 0.05 * course.concepts.has(concept.key));
  return concepts.map((concept) => ({ ...concept, likeness: likeness(concept) })).sort((a, b) => b.likeness - a.likeness);
}

/** `offer` is given what was typed. Returns a function that shows the offers afresh. */
export function picker(input, offer, pick) {
  const list = document.getElementById(input.getAttribute("aria-controls")), floats = list.hidden;
  let offers = [], active = 0;

  function mark() {
    offers.forEach((_offer, at) => { list.children[at].ariaSelected = at === active; });
    input.ariaExpanded = !list.hidden;
    if (offers.length && !list.hidden) input.setAttribute("aria-activedescendant", list.children[active].id);
    else input.removeAttribute("aria-activedescendant");
  }
  function close() {
    list.hidden = floats;
    mark();
  }
  function choose(concept) {
    close();
    pick(concept);
  }
  function show() {
    [offers, active] = [offer(input.value).slice(0, SHOWN), 0];
    list.replaceChildren(...offers.map((concept, at) => make(
      "li", { id: `${list.id}-${at}`, role: "option", onclick: () => choose(concept) },
      make("span", { className: "name" }, concept.title),
      concept.likeness >= 0.8 && make("span", { className: "badge good" }, say("likely")),
      !store.course.concepts.has(concept.key) && make("span", { className: "badge" }, say("proposed")),
      make("span", { className: "help" }, store.course.units.get(concept.unit)),
    )));
    if (!offers.length) list.append(make("li", { role: "option", ariaDisabled: true, className: "muted" }, say(input.value.trim() ? "noMatch" : "typeName")));
    list.hidden = floats && !input.value.trim();
    mark();
  }

  input.addEventListener("input", show);
  input.addEventListener("blur", close);
  list.onmousedown = (event) => event.preventDefault(); // the input keeps the keyboard
  input.addEventListener("keydown", (event) => {
    const step = { ArrowDown: 1, ArrowUp: -1 }[event.key];
    if (event.isComposing || list.hidden) return;
    if (step && offers.length) active = (active + step + offers.length) % offers.length;
    else if (event.key === "Enter") { if (offers.length) choose(offers[active]); }
    else if (event.key === "Escape") floats ? close() : input.closest("dialog").close();
    else return;
    event.preventDefault();
    mark();
  });
  return show;
}
