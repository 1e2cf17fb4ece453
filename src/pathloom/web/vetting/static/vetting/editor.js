// The graph editor: the picture, its table twin, the search, and the panel of the picked concept.

import { linkId } from "./course.js";
import { editConcept, editLink, mergeConcept } from "./dialogs.js";
import { compose, make, Pager, refill, say } from "./elements.js";
import { bindKeys } from "./keys.js";
import { focusLayout, wholeLayout } from "./layout.js";
import { matching, picker } from "./picker.js";
import { send, showCard, store } from "./store.js";
import { Viewport } from "./viewport.js";

const NARROW = 640; // pixels, below which the focus is drawn downward
const FEW_LINKS = 12; // listed before "more"
const root = document.getElementById("editor"), one = (selector) => root.querySelector(selector), beside = root.matches(".beside");
const [canvas, find, panel] = ["#canvas", "#find", ".picked-concept"].map(one);
const pager = new Pager(one(".pager"), 40, () => { showTable(); one("#twin").scrollTop = 0; });

let mode = beside ? "focus" : "whole";
let picked = new URLSearchParams(location.search).get("concept"); // by her; its panel is open
let held = {}; // the queue's card: its concept, and the link or conflict that it is about
let drawn = "", allLinks = false;

const viewport = new Viewport(canvas, {
  shy: beside,
  resized: () => showPicture(true),
  opened: (node) => { pick(node.key); setMode(mode === "focus" ? "whole" : "focus"); },
  tapped({ node, edge, group }) {
    if (store.course.outsiders.has(node?.key)) return;
    if (node?.proposed) root.dispatchEvent(new CustomEvent("take", { detail: `concept ${node.key}` }));
    else if (group) viewport.fit(group);
    else if (edge) editLink(edge, { old: edge.ends });
    else if (node || mode === "whole") pick(node?.key);
  },
});
const centre = () => picked ?? (store.course.concept(held.key) ? held.key : undefined);
const concepts = () => [...store.course.concepts.values()];

function pick(key) {
  [picked, allLinks] = [key, false];
  show();
  reveal();
}

function reveal(options) {
  const node = mode === "whole" && viewport.scene.nodes.get(centre());
  if (node) viewport.reveal(node, options);
}

function setMode(wanted) {
  if (wanted === "focus" && !centre()) picked = concepts()[0]?.key;
  mode = wanted;
  show();
  reveal({ glide: false });
}

/** The picture follows the card in hand. */
export function follow(card) {
  const moved = card.id !== held.id;
  held = card;
  if (moved) picked = undefined;
  show();
  if (moved) reveal();
}

function linksToDraw(focus) {
  const { course } = store, links = new Map(), rows = [...course.rows.values()];
  function add(ends, marks) {
    const id = linkId(ends);
    links.set(id, { ...(links.get(id) ?? course.links.get(id) ?? { ends, proposed: true }), ...marks });
  }
  if (held.link && !picked) add(held.link, { held: true });
  const conflicts = focus ? (picked ? [] : held.bad ?? []) : rows.filter((row) => row.kind === "conflict" && !course.isMoot(row)).flatMap((row) => row.links);
  for (const ends of conflicts) add(ends, { bad: true });
  for (const [id, link] of course.links) if (!links.has(id)) links.set(id, link);
  for (const { id, kind, status, link } of focus ? rows : []) {
    const undecided = (kind === "relation" || kind === "outside") && id !== held.id && (status === "open" || status === "waiting");
    if (undecided && (link[0] === focus || link[2] === focus) && course.isAlive(link[0]) && course.isAlive(link[2])) add(link);
  }
  return [...links.values()];
}

function showPicture(resized) {
  const { course } = store, focus = mode === "focus" && centre(), view = focus ? `focus ${focus}` : "whole";
  const conceptOf = (key) => ({ key, title: course.title(key), unit: course.concept(key)?.unit, proposed: !course.concepts.has(key) });
  const old = viewport.scene?.nodes.get(centre()), aspect = canvas.clientWidth / canvas.clientHeight || 1.5;
  viewport.scene = focus
    ? focusLayout(conceptOf(focus), linksToDraw(focus), conceptOf, canvas.clientWidth < NARROW)
    : wholeLayout([...concepts(), ...(centre() && !course.concepts.has(centre()) ? [conceptOf(centre())] : [])], linksToDraw(), course.units, aspect);
  viewport.marks.picked = centre();
  one("#no-graph").hidden = viewport.scene.nodes.size > 0;
  const now = viewport.scene.nodes.get(centre());
  if (view !== drawn || !viewport.moved) viewport.fit(undefined, { glide: view === drawn && !resized });
  // She keeps her place when an edit shifts the units.
  else if (old && now && !viewport.target) Object.assign(viewport.camera, { x: viewport.camera.x + now.x - old.x, y: viewport.camera.y + now.y - old.y });
  if (resized && picked) reveal({ glide: false });
  drawn = view;
  viewport.draw();
}

const conceptButton = (key) => store.course.outsiders.get(key) ?? make("button", { className: "word", onclick: () => pick(key) }, store.course.title(key));

function showTable() {
  const { course } = store, shown = pager.cut(find.value.trim() ? matching(concepts(), find.value) : concepts());
  const own = new Map(shown.map(({ key }) => [key, []]));
  for (const { ends: [head, kind, tail] } of course.links.values()) {
    own.get(head)?.push(make("li", {}, ...compose("sentence", { head: "", kind: say(kind), tail: conceptButton(tail) })));
    if (kind === "related") own.get(tail)?.push(make("li", {}, ...compose("sentence", { head: "", kind: say(kind), tail: conceptButton(head) })));
    else if (course.outsiders.has(head)) own.get(tail)?.push(make("li", {}, course.sentence([head, kind, tail])));
  }
  refill(one("#twin tbody"), shown.map(({ key, unit }) => make(
    "tr", { ariaCurrent: key === picked }, make("th", { scope: "row" }, conceptButton(key)),
    make("td", { className: "unit" }, course.units.get(unit)), make("td", {}, make("ul", {}, ...own.get(key))),
  )));
}

function linkRow(link) {
  const [head, kind, tail] = link.ends, end = (key) => (key === picked ? store.course.title(key) : conceptButton(key));
  const qualifiers = Object.entries(link.qualifiers).map(([name, value]) => make("span", { className: "badge" }, `${name}: ${value}`));
  const edit = make("button", { className: "quiet small", onclick: () => editLink(link, { old: link.ends }) }, say("edit"));
  edit.ariaLabel = `${say("edit")}: ${store.course.sentence(link.ends)}`;
  return make("li", {}, make("div", { className: "grow" }, ...compose("sentence", { head: end(head), kind: say(kind), tail: end(tail) }), " ", ...qualifiers), edit);
}

function showPanel() {
  const { course } = store, concept = course.concepts.get(picked);
  [panel.hidden, one(".hint").hidden, one("#inspector").hidden] = [!concept, Boolean(concept), !concept && (beside || !course.concepts.size)];
  if (!concept) {
    const go = (key) => { setMode("whole"); viewport.fit(viewport.scene.groups.find((group) => group.key === key)); };
    const groups = beside ? [] : [...Map.groupBy(concepts(), (each) => each.unit)];
    return refill(one("#units"), groups.map(([key, own]) => make(
      "li", {}, make("button", { className: "word grow", onclick: () => go(key) }, course.units.get(key) ?? "…"), make("span", { className: "help" }, String(own.length)),
    )));
  }
  if (panel.querySelector("h2").textContent !== concept.title) panel.querySelector("h2").textContent = concept.title;
  one("[data-unit]").textContent = course.units.get(concept.unit) ?? "";
  one("[data-lesson]").href = root.dataset.conceptUrl.replace(/-\/$/, `${encodeURIComponent(picked)}/`);
  const details = panel.querySelector(".details"), lift = () => { one("[data-definition]").innerHTML = details.querySelector(".definition")?.innerHTML ?? ""; };
  showCard(details, `concept ${picked}`).then(lift);
  lift(); // the definition stands above the links, and the passages below
  const links = [...course.links.values()].filter(({ ends }) => ends[0] === picked || ends[2] === picked), rest = allLinks ? 0 : links.length - FEW_LINKS;
  const more = make("li", {}, make("button", { className: "quiet small", onclick() { allLinks = true; showPanel(); } }, say("more", { count: rest })));
  refill(one(".links"), rest > 0 ? [...links.slice(0, FEW_LINKS).map(linkRow), more] : links.map(linkRow));
  one("[data-none]").hidden = links.length > 0;
}

export function show() {
  const { course } = store;
  if (!course.concepts.has(picked)) picked = undefined;
  if (mode === "focus" && !centre() && !beside) mode = "whole";
  for (const button of root.querySelectorAll("[data-mode]")) button.ariaPressed = button.dataset.mode === mode;
  one("#twin").hidden = mode !== "table";
  canvas.inert = one(".zoom").hidden = mode === "table";
  one("#size").textContent = say("counts", { concepts: course.concepts.size, links: course.links.size });
  showPanel();
  showPicture();
  if (mode === "table") showTable();
}

export const edits = {
  add: () => editConcept(undefined, { unit: store.course.concept(centre())?.unit }, pick),
  concept: () => picked && editConcept(picked),
  merge: () => picked && mergeConcept(picked, pick),
  link: () => picked && editLink({ ends: [undefined, "prerequisite", picked] }, { own: picked }),
  close() { pick(undefined); canvas.focus(); },
  remove() {
    const name = picked && store.course.title(picked);
    if (picked && confirm(say("confirmRemove", { name }))) send({ do: "remove-concept", key: picked }, say("didRemove", { name }));
  },
};

picker(find, (query) => matching(concepts(), query), ({ key }) => {
  [find.value, viewport.marks.matches] = ["", new Set()];
  pick(key);
  (mode === "table" ? panel.querySelector("h2") : canvas).focus({ preventScroll: true });
});
find.addEventListener("input", () => {
  viewport.marks.matches = new Set(find.value.trim() ? matching(concepts(), find.value).map((each) => each.key) : []);
  viewport.draw();
  if (mode === "table") showTable();
});
canvas.addEventListener("keydown", (event) => {
  const step = { "[": -1, "]": 1 }[event.key], keys = [...store.course.concepts.keys()];
  if (step) pick(keys.at(picked ? (keys.indexOf(picked) + step) % keys.length : Math.min(step, 0)));
  if (event.key === "Enter" && picked) panel.querySelector("h2").focus();
  if (event.key === "Escape") pick(undefined);
});
root.addEventListener("click", ({ target }) => {
  const { mode: wanted, zoom, edit } = target.closest("button")?.dataset ?? {};
  if (wanted) setMode(wanted);
  if (zoom) Number(zoom) ? viewport.zoomBy(Number(zoom)) : viewport.fit();
  if (edit) edits[edit]();
});
one("#add-concept").onclick = edits.add;
bindKeys({ f: () => setMode(mode === "focus" ? "whole" : "focus") });
