// The review queue: its filters, its list, and moving through it.

import { folded, make, Pager, refill, say } from "./elements.js";
import { act, decide, hold, standingOf, SURE } from "./hand.js";
import { bindKeys } from "./keys.js";
import { store } from "./store.js";

const PAGE = 25, AHEAD = 7;
const byId = (id) => document.getElementById(id), list = byId("list"), form = byId("filters"), { status, file, q } = form.elements;
const pager = new Pager(list.querySelector(".pager"), PAGE, showList);
const selected = new Set(), skipped = new Set(), address = new URLSearchParams(location.search);

let kind = address.get("kind") ?? "", shown = [], inHand, anchor;
const place = () => shown.findIndex((row) => row.id === inHand);
const liveRows = () => [...store.course.rows.values()].filter((row) => !store.course.isMoot(row));
const selectable = () => shown.filter((row) => row.kind !== "conflict");

function filtered(rows) {
  const words = folded(q.value).split(" ").filter(Boolean);
  const has = (text) => words.every((word) => text.includes(word));
  return rows.filter((row) => row.status === status.value && (!file.value || row.file === file.value)
    && (!words.length || has(folded([store.course.nameOf(row), ...(row.aliases ?? [])].join(" ")))));
}

/** The server's order holds from the second card on: what she has passed, has in hand or sees coming stays put. */
function arrange(wanted) {
  const all = liveRows(), matches = filtered(all), old = shown.map((row) => row.id), at = old.indexOf(inHand);
  const rows = new Map(matches.filter((row) => !kind || row.kind === kind).map((row) => [row.id, row]));
  const stays = (id) => rows.has(id) && !skipped.has(id);
  const next = rows.has(wanted) ? wanted : rows.has(inHand) ? inHand : old.slice(at + 1).find(stays);
  const passed = old.slice(0, Math.max(at, 0)), coming = selected.size ? old.slice(Math.max(at, 0)) : old.slice(Math.max(at, 0)).filter(stays).slice(0, 2);
  const first = [...passed.filter(stays), ...(old.includes(next) ? [] : [next]), ...coming.filter(stays)];
  shown = [...new Set([...first, ...[...rows.keys()].filter(stays), ...skipped])].filter((id) => rows.has(id)).map((id) => rows.get(id));
  for (const id of selected) if (!rows.has(id)) selected.delete(id);
  showCounts(all, matches);
  take(next ?? shown[0]?.id);
}

function take(id) {
  const moved = id !== inHand;
  inHand = id;
  const at = place();
  if (moved) pager.page = Math.floor(at / PAGE);
  hold(shown[at], shown.slice(at + 1, at + 1 + AHEAD));
  document.querySelector("[data-place]").textContent = say("place", { place: at + 1, count: shown.length });
  showList();
}

function showCounts(all, matches) {
  const counts = Map.groupBy(matches, (row) => row.kind), count = (...statuses) => all.filter((row) => statuses.includes(row.status)).length;
  for (const button of form.querySelectorAll("[data-kind]")) {
    const own = button.dataset.kind, size = own ? counts.get(own)?.length ?? 0 : matches.length;
    Object.assign(button, { ariaPressed: own === kind, hidden: !size && !["", "concept", "relation", kind].includes(own) });
    const later = status.value === "open" && own ? all.filter((row) => row.kind === own && row.status === "waiting").length : 0;
    button.lastElementChild.textContent = later && own === "relation" ? say("later", { count: size, later }) : size.toLocaleString();
    button.title = later ? say("waiting", { count: later }) : "";
  }
  const [done, left, waiting] = [count("accepted", "rejected", "merged"), count("open"), count("waiting")];
  Object.assign(byId("progress"), { max: done + left || 1, value: done });
  byId("tally").textContent = say("progress", { done, left }) + (waiting ? ` · ${say("waiting", { count: waiting })}` : "");
  const why = !all.length ? "new" : left || status.value !== "open" ? "filtered" : store.busy ? "busy" : "done";
  for (const each of byId("nothing").children) each.hidden = each.dataset.case !== why;
  [byId("nothing").hidden, list.hidden, form.hidden] = [shown.length > 0, !shown.length, !all.length];
}

function listRow(row) {
  const name = store.course.nameOf(row), box = make("input", { type: "checkbox", checked: selected.has(row.id), disabled: row.kind === "conflict" });
  box.ariaLabel = say("select", { name });
  box.onclick = (event) => select(row.id, event.shiftKey);
  const open = () => { take(row.id); byId("hand").scrollIntoView({ block: "nearest" }); };
  const tone = row.kind === "conflict" || (row.clash && row.status === "open") ? "warning" : "plain";
  return make(
    "li", { ariaCurrent: row.id === inHand }, make("label", {}, box), make("button", { onclick: open }, make("span", {}, name), row.definition && make("span", { className: "glimpse" }, row.definition)),
    row.notes && make("span", { className: "badge warning" }, say("fromNotes")),
    row.kind !== "concept" && make("span", { className: `badge ${tone}` }, say(tone === "warning" ? "conflict" : row.kind)), standingOf(row),
  );
}

function showList() {
  const open = status.value === "open", rows = selectable(), all = byId("select-all");
  refill(list.querySelector("ol"), pager.cut(shown).map(listRow));
  Object.assign(all, { checked: selected.size > 0 && selected.size === rows.length, indeterminate: selected.size > 0 && selected.size < rows.length });
  all.nextElementSibling.textContent = selected.size ? say("selected", { count: selected.size }) : say("selectAll", { count: rows.length });
  for (const button of list.querySelectorAll("[data-bulk]")) button.hidden = !selected.size || open === (button.dataset.bulk === "reopen");
  byId("above").hidden = selected.size > 0 || !open;
  refill(byId("above").lastElementChild, [3, 2, 1].map((level) => {
    const above = rows.filter((row) => row.score >= SURE[level] && (!["merge", "doubt"].includes(row.kind) || kind)); // a wrong merge or removal is costly
    const text = say(level === 3 ? "atBest" : "atLeast", { word: say(`sure${level}`), count: above.length });
    return make("button", { className: "quiet", disabled: !above.length, onclick() { byId("above").open = false; decide("accept", above); } }, text);
  }));
}

/** With `range`, all from the one that she last ticked. */
function select(id, range) {
  const ids = selectable().map((row) => row.id), on = !selected.has(id);
  const ends = [id, range && ids.includes(anchor) ? anchor : id].map((each) => ids.indexOf(each)).sort((a, b) => a - b);
  for (const each of ends[0] < 0 ? [] : ids.slice(ends[0], ends[1] + 1)) selected[on ? "add" : "delete"](each);
  anchor = id;
  showList();
}

function selectAll() {
  if (selected.size === selectable().length) selected.clear();
  else for (const row of selectable()) selected.add(row.id);
  showList();
}

function decideSelected(verb) {
  const rows = shown.filter((row) => selected.has(row.id));
  if (!rows.length || (status.value === "open") === (verb === "reopen")) return;
  selected.clear();
  decide(verb, rows);
  showList();
}

const moves = {
  next: () => take((shown[place() + 1] ?? shown.at(-1))?.id),
  previous: () => take((shown[place() - 1] ?? shown[0])?.id),
  skip() {
    const next = shown[place() + 1] ?? shown[0];
    skipped.delete(inHand);
    skipped.add(inHand);
    arrange(next?.id);
  },
};

function refilter(wanted) {
  const values = Object.entries({ kind, status: status.value === "open" ? "" : status.value, file: file.value, q: q.value });
  history.replaceState(null, "", `?${new URLSearchParams(values.filter(([, value]) => value))}`.replace(/\?$/, location.pathname));
  [shown, inHand] = [[], undefined];
  selected.clear();
  arrange(wanted);
}

function clearFilters(wanted) {
  [kind, status.value, file.value, q.value] = ["", "open", "", ""];
  refilter(wanted);
}

const files = [...new Set([...store.course.rows.values()].map((row) => row.file).filter(Boolean))];
file.append(...files.sort(new Intl.Collator(undefined, { numeric: true }).compare).map((name) => make("option", { value: name }, name)));
file.hidden = files.length < 2;
for (const field of [status, file, q]) field.value = address.get(field.name) ?? field.value;
for (const field of [status, file]) field.selectedIndex = Math.max(0, field.selectedIndex);

form.oninput = () => refilter();
form.onsubmit = (event) => { event.preventDefault(); byId("hand").focus(); };
form.onclick = ({ target }) => {
  const button = target.closest("[data-kind]");
  if (button) { kind = button.dataset.kind; refilter(); }
};
byId("hand").onclick = (event) => {
  const name = event.target.closest("button")?.dataset.act;
  if (name) (moves[name] ?? act)(name);
};
byId("clear").onclick = () => clearFilters();
byId("select-all").onclick = selectAll;
byId("editor").addEventListener("take", ({ detail }) => (shown.some((row) => row.id === detail) ? take(detail) : clearFilters(detail)));
for (const button of list.querySelectorAll("[data-bulk]")) button.onclick = () => decideSelected(button.dataset.bulk);
bindKeys({
  a: () => act("accept", "repair"), r: () => act("reject"), e: () => act("rename"), m: () => act("merge"), v: () => act("reverse"),
  t: () => act("retype"), o: () => act("reopen"), s: moves.skip, j: moves.next, k: moves.previous, x: () => select(inHand), X: selectAll,
  A: () => decideSelected("accept"), R: () => decideSelected("reject"), O: () => decideSelected("reopen"), "/": () => q.select(),
});
store.watch(arrange);
arrange();
