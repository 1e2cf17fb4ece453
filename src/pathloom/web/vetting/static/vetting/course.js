// The course as the page knows it: what the server last said, with the unsent commands played over it.

import { say } from "./elements.js";

export const linkId = ([head, kind, tail]) =>
  (kind === "related" && tail < head ? [tail, kind, head] : [head, kind, tail]).join(" ");

export class Course {
  constructor(state, pending) {
    this.units = new Map(state.units);
    this.concepts = new Map(state.concepts.map(([key, title, unit, aliases]) => [key, { key, title, unit, aliases }]));
    this.outsiders = new Map(state.outsiders); // the names of other courses' concepts
    this.links = new Map();
    for (const link of state.links) this.#link(link.slice(0, 3), link[3]);
    this.rows = new Map(state.rows.map((row) => [row.id, row]));
    this.steps = [...state.steps];

    const undone = new Set();
    for (const { command } of pending) if (command.step) undone[command.do === "undo" ? "add" : "delete"](command.step);
    for (const step of state.steps) if (undone.has(step.token)) this.#rule(step.item, "open");
    this.steps = this.steps.filter((step) => !undone.has(step.token));
    for (const { token, label, command } of pending) {
      if (command.do === "redo" && !undone.has(command.step) && ![...this.steps, ...pending].some((each) => each.token === command.step)) {
        this.steps.push({ token: command.step, label: command.label });
      }
      if (command.step || undone.has(token) || this.steps.some((step) => step.token === token)) continue;
      this.steps.push({ token, label, item: command.items?.[0] ?? command.item ?? `concept ${command.other ?? command.key}` });
      this.#foresee(command);
    }
  }

  /** The draft's, or else the proposed one. */
  concept(key) { return this.concepts.get(key) ?? this.rows.get(`concept ${key}`); }
  title(key) { return this.concept(key)?.title ?? this.outsiders.get(key) ?? key; }
  isOpen(key) { return this.rows.get(`concept ${key}`)?.status === "open"; }
  isAlive(key) { return this.#has(key) || this.isOpen(key); }
  #has(key) { return this.concepts.has(key) || this.outsiders.has(key); }
  sentence([head, kind, tail]) { return say("sentence", { head: this.title(head), kind: say(kind), tail: this.title(tail) }); }

  /** A decision that is still on its way may have settled a proposal that names the same concept. */
  isMoot(row) {
    if (row.status !== "open" || row.kind === "concept" || row.company) return false;
    if (row.kind === "conflict") return !row.links.every((link) => this.links.has(linkId(link)));
    if (row.kind === "doubt") return !this.links.has(linkId(row.link));
    return !(row.link ? [row.link[0], row.link[2]] : [row.key, row.other ?? row.key]).every((key) => this.isAlive(key));
  }

  nameOf(row) {
    if (row.company) return say(`${row.kind}-from`, row);
    if (row.link) return this.sentence(row.link);
    if (row.kind === "merge") return say("sameAs", { other: this.title(row.other), keep: this.title(row.key) });
    return row.kind === "concept" ? this.title(row.key) : say("teaches", { title: this.title(row.key), standard: row.standard });
  }

  #foresee(command) {
    const { key, link } = command;
    switch (command.do) {
      case "accept": return command.items.forEach((item) => this.#accept(item));
      case "reject": return command.items.forEach((item) => this.#rule(item, "rejected"));
      case "reopen": return command.items.forEach((item) => this.#rule(item, "open"));
      case "accept-link":
        for (const dropped of command.drop) this.links.delete(linkId(dropped));
        if (this.rows.get(command.item)?.kind === "doubt") this.links.delete(linkId(this.rows.get(command.item).link));
        this.#rule(command.item, "accepted");
        return this.#link(link);
      case "add-concept": return this.concepts.set(key, { key, title: command.title, unit: command.unit, aliases: [] });
      case "edit-concept": {
        this.#accept(`concept ${key}`);
        const old = this.concepts.get(key);
        return old && this.concepts.set(key, { ...old, title: command.title ?? old.title, unit: command.unit ?? old.unit });
      }
      case "merge": return this.#merge(command.other, command.keep);
      case "remove-concept": return this.#replace(key, null);
      case "put-link":
        if (command.old) this.links.delete(linkId(command.old));
        return this.#link(link, command.qualifiers);
      case "remove-link": return this.links.delete(linkId(link));
    }
  }

  #rule(item, status, more) {
    if (this.rows.has(item)) this.rows.set(item, { ...this.rows.get(item), status, ...more });
  }

  #accept(item) {
    const row = this.rows.get(item);
    if (row?.status !== "open" || row.clash) return;
    this.#rule(item, "accepted");
    if (row.kind === "concept") this.concepts.set(row.key, { aliases: [], ...row });
    if (row.kind === "relation" || row.kind === "outside") this.#link(row.link);
    if (row.kind === "doubt") this.links.delete(linkId(row.link));
    if (row.kind === "merge") this.#merge(row.other, row.key);
  }

  #link(ends, qualifiers = {}) {
    if (ends[0] !== ends[2] && this.#has(ends[0]) && this.#has(ends[2])) this.links.set(linkId(ends), { ends, qualifiers });
  }

  #merge(other, keep) {
    this.#accept(`concept ${keep}`);
    this.#rule(`concept ${other}`, "merged", { into: keep });
    this.#replace(other, keep);
  }

  #replace(key, heir) {
    this.concepts.delete(key);
    for (const [id, { ends: [head, kind, tail], qualifiers }] of [...this.links]) {
      if (head !== key && tail !== key) continue;
      this.links.delete(id);
      this.#link([head === key ? heir : head, kind, tail === key ? heir : tail], qualifiers);
    }
  }
}
