// The form that edits a part of a course: its lists, its pickers, and the previews and images of its Markdown.
const form = document.getElementById("editing");
const dialog = document.getElementById("image-dialog");
const TYPING_PAUSE = 400; // ms
let imageTarget;

function markChanged() {
  form.dataset.changed = "";
}

function changeRows(button) {
  const list = button.closest("[data-rows]");
  const row = button.closest("li");
  const action = button.dataset.row;
  let focus = button;
  if (action === "add") {
    const id = crypto.getRandomValues(new Uint32Array(1))[0];
    const rows = list.querySelector("ol");
    rows.insertAdjacentHTML("beforeend", list.querySelector("template").innerHTML.replaceAll("-ROW", `-n${id}`));
    focus = rows.lastElementChild.querySelector("textarea, [type=text]");
  } else if (action === "remove") {
    row.remove();
    focus = list.querySelector("[data-row=add]");
  } else if (action === "up") row.previousElementSibling?.before(row);
  else row.nextElementSibling?.after(row);
  focus.focus();
  markChanged();
}

/** Turns the menu's choice into a ticked box. */
function pick(menu) {
  if (!menu.value) return;
  const picked = menu.previousElementSibling;
  let box = [...picked.querySelectorAll("input")].find((each) => each.value === menu.value);
  if (!box) {
    box = Object.assign(document.createElement("input"), { type: "checkbox", name: menu.name, value: menu.value });
    const label = Object.assign(document.createElement("label"), { className: "check" });
    label.append(box, menu.selectedOptions[0].text);
    picked.append(label);
  }
  box.checked = true;
  menu.value = "";
}

async function showPreview(field) {
  const [source, rendered] = [field.querySelector("textarea"), field.querySelector(".rendered")];
  if (rendered.hidden) return;
  const body = new FormData(form);
  body.set("source", source.value);
  const asked = (field.latest = Symbol());
  const response = await fetch(form.dataset.markdown, { method: "POST", body, redirect: "error" }).catch(() => null);
  const html = response?.ok ? await response.text() : null;
  if (asked !== field.latest) return;
  if (html === null) rendered.textContent = form.dataset.failed;
  else rendered.innerHTML = html; // sanitised by the server
}

/** The images that the server lists or takes, or none, with the reason shown. */
async function fetchImages(query, options) {
  const answer = await fetch(dialog.dataset.url + query, options)
    .then((response) => response.json())
    .catch(() => ({ error: form.dataset.failed }));
  Object.assign(dialog.querySelector(".notice"), { textContent: answer.error ?? "", hidden: !answer.error });
  return answer.images ?? [];
}

async function listImages() {
  const search = dialog.querySelector("#image-search");
  const words = search.value;
  const images = await fetchImages(`?${new URLSearchParams({ q: words })}`);
  if (words !== search.value) return;
  const buttons = images.map((image) => {
    const button = Object.assign(document.createElement("button"), { type: "button", onclick: () => insertImage(image) });
    button.append(Object.assign(document.createElement("img"), { src: image.url, alt: "" }), image.name);
    return button;
  });
  dialog.querySelector(".gallery").replaceChildren(...buttons);
}

async function uploadImage(input) {
  const body = new FormData();
  body.set("csrfmiddlewaretoken", form.elements.csrfmiddlewaretoken.value);
  body.set("file", input.files[0]);
  const [image] = await fetchImages("", { method: "POST", body });
  input.value = "";
  if (image) insertImage(image);
}

function insertImage(image) {
  const description = (dialog.querySelector("#image-description").value || image.name).replace(/[[\]\\]/g, "\\$&");
  dialog.close();
  imageTarget.setRangeText(`![${description}](${image.address})`, imageTarget.selectionEnd, imageTarget.selectionEnd, "end");
  imageTarget.focus();
  imageTarget.dispatchEvent(new Event("input", { bubbles: true }));
}

if (form) {
  for (const area of form.querySelectorAll("textarea")) area.setSelectionRange(area.value.length, area.value.length);

  form.addEventListener("click", ({ target }) => {
    const button = target.closest("button");
    const field = button?.closest(".markdown");
    if (button?.dataset.row) changeRows(button);
    else if (button?.matches("[data-preview]")) {
      const rendered = field.querySelector(".rendered");
      rendered.hidden = !rendered.hidden;
      button.setAttribute("aria-pressed", !rendered.hidden);
      showPreview(field);
    } else if (button?.matches("[data-insert-image]")) {
      imageTarget = field.querySelector("textarea");
      dialog.querySelector("form").reset();
      dialog.showModal();
      listImages();
    }
  });

  let pause;
  form.addEventListener("input", () => {
    markChanged();
    clearTimeout(pause);
    pause = setTimeout(() => form.querySelectorAll(".markdown").forEach(showPreview), TYPING_PAUSE);
  });

  // Arrow keys change a closed menu at every step, so by keyboard a choice counts on Enter or on leaving the menu.
  let browsing = false;
  form.addEventListener("keydown", (event) => {
    browsing = event.target.matches("[data-picker]") && event.key !== "Enter";
    if (event.key === "Enter" && event.target.matches("[data-picker]") && event.target.value) {
      event.preventDefault();
      pick(event.target);
    }
  });
  form.addEventListener("keyup", () => (browsing = false));
  form.addEventListener("focusout", ({ target }) => target.matches("[data-picker]") && pick(target));
  form.addEventListener("change", ({ target }) => {
    if (target.matches("[data-picker]") && !browsing) pick(target);
    if (target.matches("[name$=-correct]:checked") && form.elements.kind.value === "single") {
      for (const box of form.querySelectorAll("[name$=-correct]")) box.checked = box === target;
    }
  });

  form.addEventListener("submit", () => delete form.dataset.changed);
  addEventListener("beforeunload", (event) => "changed" in form.dataset && event.preventDefault());

  dialog.querySelector("#image-search").addEventListener("input", listImages);
  dialog.querySelector("#image-file").addEventListener("change", ({ target }) => target.files.length && uploadImage(target));
  dialog.addEventListener("keydown", (event) => {
    if (event.key === "Enter" && event.target.matches("input:not([type=file])")) event.preventDefault();
  });
}
