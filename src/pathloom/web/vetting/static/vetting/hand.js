// The card in hand, and the decisions on it.

import { editConcept, mergeConcept, removeLink } from "./dialogs.js";
import { follow } from "./editor.js";
import { compose, make, say } from "./elements.js";
import { send, showCard, store } from "./store.js";

export const SURE = [0, 0.2, 0.5, 0.75]; // the least score for each of the words for confidence
const TURNS = "accept reject reverse retype skip";
const ACTS = { concept: "accept reject rename merge skip", relation: TURNS, outside: TURNS, doubt: TURNS, conflict: "repair skip" };
const card = document.getElementById("hand"), part = (name) => card.querySelector(`[data-${name}]`);
const claim = document.getElementById("claim"), kinds = card.querySelector("select");

let row, link, ahead; // `link` is the proposed one as she has turned it

const isLink = () => ACTS[row.kind] === TURNS;
const isTurned = () => isLink() && String(link) !== String(row.link);
const allowed = () => (row.status === "open" ? ACTS[row.kind] ?? "accept reject skip" : "reopen").split(" ");

/** Its confidence in a word with as many bars, or else its verdict. */
export function standingOf({ score, status, into, kind, company }) {
  if (status !== "open") return make("span", { className: `badge ${{ accepted: "good", rejected: "bad" }[status] ?? "plain"}` }, say(kind === "doubt" ? `doubt-${status}` : status, { keep: store.course.title(into) }));
  if (kind === "conflict" || company) return "";
  const level = SURE.findLastIndex((least) => score >= least);
  return make("span", { className: `sure level-${level}` }, make("i", {}, ...SURE.map(() => make("b"))), say(`sure${level}`));
}

export function decide(verb, rows) {
  const published = verb === "reopen" ? rows.filter((each) => each.published && store.course.concepts.has(each.key)) : [];
  const names = published.slice(0, 5).map((each) => store.course.nameOf(each)).join("”, “") + (published[5] ? "”, “…" : "");
  if (published.length && !confirm(say("confirmReopen", { name: names }))) return;
  const did = rows[0].kind === "doubt" && verb !== "reopen" ? "doubt" : "did";
  const label = rows.length > 1 ? say(`did-${verb}-many`, { count: rows.length }) : say(`${did}-${verb}`, { name: store.course.nameOf(rows[0]) });
  send({ do: verb, items: rows.map((each) => each.id) }, label);
}

function acceptLink(drop = []) {
  send({ do: "accept-link", item: row.id, link, drop }, say("did-accept", { name: store.course.sentence(link) }));
}

function turn(wanted) {
  link = wanted;
  hold(row, ahead);
}

const acts = {
  accept() {
    if (isTurned()) acceptLink();
    else if (!row.clash) decide("accept", [row]);
    else if (row.clash.weakest) part("clash").querySelector("button").focus(); // a run of A must not undo a surer link
    else acceptLink(row.clash.drop);
  },
  reject: () => decide("reject", [row]),
  reopen: () => decide("reopen", [row]),
  repair: () => removeLink(row.link),
  rename: () => editConcept(row.key),
  merge: () => mergeConcept(row.key),
  reverse: () => turn(link.toReversed()),
  retype: () => turn([link[0], kinds.options[(kinds.selectedIndex + 1) % kinds.length].value, link[2]]),
};
kinds.onchange = () => turn([link[0], kinds.value, link[2]]);

/** The first of these that the card in hand allows. */
export function act(...names) {
  if (row) acts[names.find((name) => allowed().includes(name))]?.();
}

function claimOf() {
  const name = (key) => make("b", {}, store.course.title(key));
  if (row.company) return compose(`${row.kind}-from`, { company: row.company, title: make("b", {}, row.title) });
  if (row.kind === "concept") return [name(row.key)];
  if (row.kind === "conflict") return [make("b", {}, say("conflicting"))];
  if (isLink()) return compose("sentence", { head: name(link[0]), kind: say(link[1]), tail: name(link[2]) });
  if (row.kind === "merge") return compose("sameAs", { other: name(row.other), keep: name(row.key) });
  return compose("teaches", { title: name(row.key), standard: make("b", {}, row.standard) });
}

function showClash(clash) {
  const { course } = store, button = (text, onclick) => make("p", {}, make("button", { className: "small", onclick }, text));
  const notice = part("clash"), mark = JSON.stringify([row.id, clash ?? row.message]);
  notice.hidden = !clash && !row.message;
  if (notice.hidden || notice.mark === mark) return;
  notice.mark = mark;
  if (clash) {
    const links = clash.drop.map((each) => course.sentence(each)).join("”, “");
    notice.replaceChildren(make("p", {}, clash.message, clash.weakest && ` ${say("rejectBest")}`), button(say("acceptDropping", { links }), () => acceptLink(clash.drop)));
  } else {
    const others = row.links.slice(0, -1).slice(0, 8).map((each) => button(say("repair", { link: course.sentence(each) }), () => removeLink(each)));
    notice.replaceChildren(make("p", {}, row.message), ...others);
  }
}

/** `next` are the rows after it, whose cards are fetched ahead. */
export function hold(wanted, next) {
  const fresh = wanted?.id !== row?.id || String(wanted?.link) !== String(row?.link), { course } = store;
  [row, ahead, card.hidden] = [wanted, next, !wanted];
  if (!row) return follow({});
  if (fresh) [link, card.querySelector(".reading").scrollTop] = [row.link, 0];
  const clash = isTurned() || row.status !== "open" ? undefined : row.clash, words = make("span", {}, ...claimOf());
  if (words.textContent !== claim.textContent) claim.replaceChildren(words);
  part("kind").textContent = say(row.kind);
  part("sure").replaceChildren(standingOf(row));
  part("where").textContent = course.units.get(course.concept(row.key ?? link[2])?.unit) ?? "";
  if (link) kinds.value = link[1];
  showClash(clash);
  for (const control of card.querySelectorAll(":is(.verdicts, .turns) [data-act]")) {
    if (control.contains(document.activeElement) && !allowed().includes(control.dataset.act)) card.focus({ preventScroll: true });
    control.hidden = !allowed().includes(control.dataset.act);
  }
  const [accept, reject] = ["accept", "reject"].map((name) => card.querySelector(`[data-act=${name}]`));
  accept.firstElementChild.textContent = say({ merge: "mergeThem", doubt: isTurned() ? "changeLink" : "dropLink" }[row.kind] ?? "accept");
  reject.firstElementChild.textContent = say({ merge: "keepApart", doubt: "keepLink", case: "decline", comment: "decline" }[row.kind] ?? "reject");
  accept.classList.toggle("primary", !clash?.weakest);
  reject.classList.toggle("primary", Boolean(clash?.weakest));
  showCard(card.querySelector(".details"), row.id.replace(/^conflict/, "relation"), ...next.map((each) => each.id));
  const key = row.kind === "concept" ? row.key : row.key ?? link[2];
  follow({ id: row.id, key, link: row.status === "open" ? link : undefined, bad: row.kind === "doubt" && row.status === "open" ? [row.link] : row.links ?? clash?.links });
}
