// Keeps each answer as it is given. Without this script, turning the page does.

const form = document.querySelector("[data-sheet]");
let timer, saving;

function save() {
  saving?.abort();
  saving = new AbortController();
  const body = new URLSearchParams(new FormData(form));
  body.set("autosave", "");
  // Offline, the answers stay in the form, and go with the next save.
  fetch(form.action, { method: "POST", body, signal: saving.signal }).catch(() => {});
}

form.addEventListener("input", () => {
  clearTimeout(timer);
  timer = setTimeout(save, 1000);
});

form.addEventListener("submit", () => {
  clearTimeout(timer);
  saving?.abort();
});
