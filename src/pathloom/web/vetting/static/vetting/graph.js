// The graph editor as a page of its own.

import { removeLink } from "./dialogs.js";
import { edits, show } from "./editor.js";
import { say } from "./elements.js";
import { bindKeys } from "./keys.js";
import { store } from "./store.js";

const notice = document.getElementById("conflict");

function showPage() {
  const conflicts = [...store.course.rows.values()].filter((row) => !store.course.isMoot(row)), [first] = conflicts;
  notice.hidden = !first;
  if (first) {
    notice.firstElementChild.textContent = `${conflicts.length > 1 ? say("conflicts", { count: conflicts.length }) : ""} ${first.message}`;
    notice.lastElementChild.onclick = () => removeLink(first.link);
  }
  show();
}

bindKeys({ n: edits.add, e: edits.concept, m: edits.merge, l: edits.link, Delete: edits.remove, "/": () => document.getElementById("find").focus() });
store.watch(showPage);
showPage();
