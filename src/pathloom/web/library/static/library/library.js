// Uploads that start at once, ticking a whole list, and posters for the videos that have none.

const POSTER_WIDTH = 640; // pixels
const PATIENCE = 20_000; // ms for a video to show a frame

for (const input of document.querySelectorAll("[data-send]")) {
  input.addEventListener("change", () => {
    const files = [...input.files];
    const bytes = files.reduce((sum, file) => sum + file.size, 0);
    const tooMuch = files.length > input.dataset.mostFiles || bytes > input.dataset.mostBytes;
    input.setCustomValidity(tooMuch ? input.dataset.tooMuch : "");
    if (!files.length) return;
    input.form.querySelector("[role=status]").textContent = tooMuch ? input.dataset.tooMuch : input.dataset.sending;
    input.form.requestSubmit();
  });
}

const shelf = document.querySelector("[data-shelf]");
shelf?.addEventListener("change", ({ target }) => {
  if (target.matches("[data-tick-all], [name=everything]")) {
    for (const box of shelf.querySelectorAll("[name=ticked], [data-tick-all]")) box.checked = target.checked;
  }
  if (target.matches("[name=ticked], [data-tick-all]") && shelf.elements.everything) shelf.elements.everything.checked = false;
});
shelf?.addEventListener("click", ({ target }) => {
  const button = target.closest("button");
  if (!button) return;
  shelf.elements.concept.required = button.name === "bulk" && button.value.endsWith("tag");
  shelf.elements.next.value = button.closest("li")?.nextElementSibling?.id.slice(2) ?? "";
});

for (const player of document.querySelectorAll(".player")) {
  const warn = () => (player.nextElementSibling.hidden = false);
  if (player.error) warn();
  player.addEventListener("error", warn);
}

function until(video, event) {
  return new Promise((resolve, reject) => {
    video.addEventListener(event, resolve);
    video.addEventListener("error", reject);
    setTimeout(reject, PATIENCE);
  });
}

async function takePoster(place) {
  const video = Object.assign(document.createElement("video"), { muted: true, preload: "metadata", src: place.dataset.video.split("#")[0] });
  try {
    await until(video, "loadedmetadata");
    const known = Number.isFinite(video.duration); // a screen recording may not say
    video.currentTime = known ? Math.min(video.duration / 10, 30) : 1;
    await until(video, "seeked");
    const canvas = Object.assign(document.createElement("canvas"), { width: POSTER_WIDTH, height: (POSTER_WIDTH * video.videoHeight) / video.videoWidth });
    canvas.getContext("2d").drawImage(video, 0, 0, canvas.width, canvas.height);
    const body = new FormData();
    body.set("csrfmiddlewaretoken", document.querySelector("[name=csrfmiddlewaretoken]").value);
    body.set("poster", place.dataset.poster);
    body.set("seconds", known ? Math.round(video.duration) : "");
    body.set("frame", await new Promise((resolve) => canvas.toBlob(resolve, "image/jpeg", 0.85)));
    await fetch(place.dataset.post, { method: "POST", body, redirect: "manual" });
    place.replaceChildren(Object.assign(new Image(), { alt: "", src: canvas.toDataURL("image/jpeg") }));
  } catch {
    const unplayable = video.error ? video.error.code > MediaError.MEDIA_ERR_NETWORK : video.readyState && !video.videoWidth;
    if (unplayable) place.closest("li, section").querySelector("[data-unplayable]").hidden = false;
  } finally {
    video.removeAttribute("src");
    video.load();
  }
}

for (const place of document.querySelectorAll("[data-poster]")) await takePoster(place);
