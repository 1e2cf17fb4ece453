// The forms for a concept, a merge and a link. The queue and the graph share them.

import { linkId } from "./course.js";
import { folded, make, say } from "./elements.js";
import { alike, matching, namesake, picker } from "./picker.js";
import { fetchCards, newToken, send, showCard, store } from "./store.js";

const [conceptDialog, mergeDialog, linkDialog] = ["concept", "merge", "link"].map((name) => document.getElementById(`${name}-dialog`));
for (const button of document.querySelectorAll("dialog [data-close]")) button.onclick = () => button.closest("dialog").close();

/** With no key, a new concept. `typed` holds the fields' first values, and `saved` is told the key. */
export function editConcept(key, typed = {}, saved = () => {}) {
  const { course } = store, concept = key ? course.concept(key) : {}, proposed = course.isOpen(key);
  const form = conceptDialog.querySelector("form"), { name, definition, unit } = form.elements;
  form.querySelector("h2").textContent = say(proposed ? "renameProposal" : key ? "editConcept" : "addConcept");
  form.querySelector(".primary").textContent = say(proposed ? "accept" : "save");
  unit.replaceChildren(...[...course.units].map(([value, title]) => make("option", { value }, title)));
  unit.parentElement.hidden = course.units.size < 2;
  unit.value = typed.unit ?? concept.unit ?? unit.value;
  name.value = typed.title ?? concept.title ?? "";
  name.oninput = () => {
    const twin = namesake(name.value, key);
    form.querySelector("#concept-taken").textContent = twin ? say("nameTaken", { name: twin.title }) : "";
  };
  name.oninput();

  // Only what she changed is sent, so that a colleague's change to another field stays.
  let original = "";
  Object.assign(definition, { value: typed.definition ?? "", disabled: Boolean(key) });
  if (key) fetchCards(`concept ${key}`).then((card) => {
    if (form.onsubmit !== submit) return;
    original = card?.definition ?? "";
    Object.assign(definition, { value: typed.definition ?? original, disabled: false });
  });
  definition.onkeydown = (event) => { if (event.key === "Enter" && !event.isComposing) { event.preventDefault(); form.requestSubmit(); } };

  function submit(event) {
    event.preventDefault();
    const title = name.value.trim(), changes = {};
    if (title !== concept.title) changes.title = title;
    if (definition.value !== original) changes.definition = definition.value;
    if (unit.value && unit.value !== concept.unit) changes.unit = unit.value;
    conceptDialog.close();
    if (!proposed && !Object.keys(changes).length) return;
    const stem = (folded(title).match(/[a-z0-9]+/g) ?? ["concept"]).join("-").slice(0, 40);
    const command = { do: key ? "edit-concept" : "add-concept", key: key ?? `${stem}-${newToken().slice(-8)}`, ...changes };
    send(command, say(proposed ? "did-accept" : key ? "didEdit" : "didAdd", { name: title }), { retry: () => editConcept(key, changes, saved) });
    saved(command.key);
  }
  form.onsubmit = submit;
  conceptDialog.showModal();
  name.select();
}

let merging;
const mergeInput = mergeDialog.querySelector("input");
const offerMerges = picker(mergeInput, (query) => (query.trim() ? matching(merging.others, query) : merging.others.filter((each) => each.likeness)), (keep) => {
  mergeDialog.close();
  send({ do: "merge", other: merging.key, keep: keep.key }, say("didMerge", { other: store.course.title(merging.key), keep: keep.title }));
  merging.saved(keep.key);
});

export function mergeConcept(key, saved = () => {}) {
  const { course } = store, proposed = [...course.rows.values()].filter((row) => row.kind === "concept" && row.status === "open");
  merging = { key, saved, others: alike([...course.concepts.values(), ...proposed].filter((each) => each.key !== key), key) };
  mergeDialog.querySelector("h2").textContent = say("mergeInto", { name: course.title(key) });
  mergeInput.value = "";
  offerMerges();
  mergeDialog.showModal();
}

export function removeLink(link) {
  send({ do: "remove-link", link }, say("didRemove", { name: store.course.sentence(link) }));
}

let linking;
const linkForm = linkDialog.querySelector("form"), part = (name) => linkForm.querySelector(`[data-${name}]`);
const other = document.getElementById("link-other");

function showEnds() {
  ["head", "tail"].forEach((end, at) => { part(end).textContent = linking.ends[at] ? store.course.title(linking.ends[at]) : "…"; });
  other.setCustomValidity(linking.ends.every(Boolean) ? "" : say("choose"));
}

function addQualifier(pair = ["", ""]) {
  const row = linkForm.querySelector("template").content.firstElementChild.cloneNode(true);
  pair.forEach((value, at) => { row.children[at].value = value; });
  row.oninput = () => [0, 1].forEach((at) => { row.children[at].required = Boolean(row.children[1 - at].value); });
  row.lastElementChild.onclick = () => { row.remove(); part("qualify").focus(); };
  return part("qualifiers").appendChild(row);
}

picker(other, (query) => matching([...store.course.concepts.values()].filter((each) => each.key !== linking.own), query), (concept) => {
  linking.ends = linking.ends.map((key) => (key === linking.own ? key : concept.key));
  other.value = concept.title;
  showEnds();
});
part("reverse").onclick = () => { linking.ends.reverse(); showEnds(); };
part("qualify").onclick = () => addQualifier().firstElementChild.focus();
part("remove").onclick = () => { linkDialog.close(); removeLink(linking.old); };
linkForm.onsubmit = (event) => {
  event.preventDefault();
  const { old, own, ends: [head, tail] } = linking, link = [head, linkForm.elements.kind.value, tail];
  const pairs = [...part("qualifiers").children].map((row) => [row.children[0].value, row.children[1].value]).filter(([name]) => name);
  const qualifiers = Object.fromEntries(pairs), command = { do: "put-link", link, old, qualifiers: old || pairs.length ? qualifiers : undefined };
  linkDialog.close();
  send(command, say(old ? "didEdit" : "didAdd", { name: store.course.sentence(link) }), { retry: () => editLink({ ends: link, qualifiers }, { old, own }) });
};

/** Either `old`, the link that is being changed, or `own`, the concept that a new one starts from. */
export function editLink({ ends: [head, kind, tail], qualifiers = {} }, { old, own }) {
  linking = { old, own, ends: [head, tail] };
  linkForm.querySelector("h2").textContent = say(old ? "editLink" : "addLink");
  linkForm.elements.kind.value = kind;
  other.value = head && tail ? store.course.title(head === own ? tail : head) : "";
  const details = linkForm.querySelector(".details");
  [other.parentElement.hidden, part("remove").hidden, details.hidden] = [Boolean(old), !old, !old];
  if (old) showCard(details, `relation ${linkId(old)}`);
  part("qualifiers").replaceChildren();
  part("qualifiers").parentElement.hidden = [head, tail].some((key) => store.course.outsiders.has(key));
  Object.entries(qualifiers).forEach((pair) => addQualifier(pair));
  showEnds();
  linkDialog.showModal();
}
