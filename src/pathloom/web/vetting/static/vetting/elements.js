// Making elements and putting words together. A teacher's text only ever becomes a text node.

const words = JSON.parse(document.getElementById("words").textContent);

export const say = (name, values = {}) =>
  words[name].replace(/\{(\w+)\}/g, (_all, key) => values[key]?.toLocaleString(document.documentElement.lang));

/** As `say`, where the values may be elements. */
export const compose = (name, values) =>
  words[name].split(/\{(\w+)\}/).map((piece, at) => (at % 2 ? values[piece] : piece));

export function make(tag, properties = {}, ...children) {
  const element = Object.assign(document.createElement(tag), properties);
  if (tag === "button") element.type = "button";
  element.append(...children.filter(Boolean));
  return element;
}

/** For searching: without case, accents, or the difference between a hyphen and a space. */
export const folded = (text) => text.normalize("NFKD").replace(/\p{M}/gu, "").toLowerCase().replace(/[\s\-‐–]+/g, " ").trim();

/** Replaces a list's children, leaving the keyboard at the same place in it. */
export function refill(list, children) {
  const controls = () => [...list.querySelectorAll("button, input")];
  const place = controls().indexOf(document.activeElement);
  list.replaceChildren(...children);
  if (place >= 0) controls().slice(0, place + 1).at(-1)?.focus({ preventScroll: true });
}

export class Pager {
  page = 0;

  constructor(element, size, turned) {
    Object.assign(this, { element, size });
    for (const button of element.querySelectorAll("[data-turn]")) {
      button.onclick = () => { this.page += Number(button.dataset.turn); turned(); };
    }
  }

  cut(items) {
    const last = Math.max(0, Math.ceil(items.length / this.size) - 1), [back, label, on] = this.element.children;
    this.page = Math.max(0, Math.min(this.page, last));
    const first = this.page * this.size, shown = items.slice(first, first + this.size);
    this.element.hidden = !last;
    [back.disabled, on.disabled] = [!this.page, this.page === last];
    label.textContent = say("range", { first: first + 1, last: first + shown.length, count: items.length });
    return shown;
  }
}
