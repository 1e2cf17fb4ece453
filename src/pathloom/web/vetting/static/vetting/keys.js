// Single-key shortcuts, which keep out of the way of typing and can be turned off.

import { redo, undo } from "./store.js";

const dialog = document.getElementById("keys-dialog"), enabled = document.getElementById("use-keys");
const bound = { u: undo, U: redo, "?": () => dialog.showModal() };
const REPEATING = new Set(["j", "k"]); // a key that is held down must not decide on a whole row of cards

export const bindKeys = (keys) => Object.assign(bound, keys);

enabled.checked = !document.cookie.includes("keys=off");
enabled.onchange = () => { document.cookie = `keys=${enabled.checked ? "on" : "off"}; path=/courses; max-age=31536000; samesite=lax`; };
document.getElementById("show-keys").onclick = bound["?"];

document.addEventListener("keydown", (event) => {
  const typing = event.target.closest("textarea, input:not([type=checkbox])");
  if (typing || event.altKey || event.defaultPrevented || document.querySelector("dialog[open]")) return;
  let key = event.key.length > 1 ? event.key : event.shiftKey ? event.key.toUpperCase() : event.key.toLowerCase();
  if (event.ctrlKey || event.metaKey) key = { z: "u", Z: "U", y: "U" }[key];
  else if (!enabled.checked) return;
  if (!Object.hasOwn(bound, key)) return;
  event.preventDefault();
  if (!event.repeat || REPEATING.has(key)) bound[key]();
});
