// A resource's page: saves marks without a reload, which would stop a video, and keeps her place in one.
import { send } from "./cards.js";

const MOSTLY = 0.85; // of a video, played and not skipped
const SAVE_EVERY = 15; // seconds of playing
const NEAR = 5; // seconds from either end, where there is no place worth keeping

const form = document.getElementById("marks");
const video = document.querySelector("video");

async function save(fields) {
  const marks = form && (await send(form, fields));
  if (!marks) return false;
  for (const button of form.querySelectorAll("button:not([name=rating])")) {
    const on = marks[button.name];
    button.value = on ? "0" : "1";
    if (button.hasAttribute("aria-pressed")) button.setAttribute("aria-pressed", on);
    if (button.dataset.on) button.querySelector("span").textContent = button.dataset[on ? "on" : "off"];
  }
  form.querySelectorAll("[name=rating]").forEach((button, place) => {
    button.value = place + 1 === marks.rating ? 0 : place + 1;
    button.setAttribute("aria-pressed", place + 1 === marks.rating);
    button.classList.toggle("lit", place < marks.rating);
  });
  return true;
}

form?.addEventListener("submit", async (event) => {
  event.preventDefault();
  const saved = await save({ [event.submitter.name]: event.submitter.value });
  form.querySelector("[role=status]").textContent = saved ? "" : form.dataset.failed;
});

// The browser fetched this page ahead, which logged nothing.
if (form?.hasAttribute("data-fetched-ahead")) {
  if (document.prerendering) document.addEventListener("prerenderingchange", () => save({ viewed: 1 }));
  else save({ viewed: 1 });
}

function follow() {
  const start = Number(video.dataset.start);
  // A resource that starts inside a recording and states its length is that stretch alone.
  const end = () => Math.min(video.duration, start && Number(video.dataset.length) ? start + Number(video.dataset.length) : Infinity);
  const resumed = document.getElementById("resumed");
  let before = start; // she is credited with what lies before the place that she came back to
  let saved = Number(video.dataset.position);
  let finished = false;

  const watched = () => {
    let seconds = before - start;
    for (let at = 0; at < video.played.length; at++) {
      seconds += Math.max(0, Math.min(video.played.end(at), end()) - Math.max(video.played.start(at), before));
    }
    return seconds / (end() - start);
  };
  const keepPlace = () => {
    const now = video.currentTime;
    const position = now < start + NEAR || now > video.duration - NEAR ? 0 : Math.floor(now);
    if (video.played.length && position !== saved) save({ position: (saved = position) });
  };
  const resume = () => {
    if (saved <= start || saved >= video.duration) return;
    video.currentTime = before = saved;
    resumed.hidden = false;
  };
  const fail = () => (document.getElementById("unplayable").hidden = false);

  if (video.readyState) resume();
  else video.addEventListener("loadedmetadata", resume, { once: true });
  if (video.error) fail();
  video.addEventListener("error", fail);
  resumed.querySelector("button").addEventListener("click", () => {
    video.currentTime = before = start;
    resumed.hidden = true;
    video.focus();
  });
  let ticked = 0;
  video.addEventListener("timeupdate", async () => {
    if (video.played.length && Math.abs(video.currentTime - ticked) >= SAVE_EVERY) {
      ticked = video.currentTime;
      keepPlace();
    }
    if (form && !finished && video.played.length && watched() >= MOSTLY) {
      finished = true;
      if (!(await save({ finished: 1 }))) setTimeout(() => (finished = false), SAVE_EVERY * 1000);
    }
  });
  video.addEventListener("pause", keepPlace);
  document.addEventListener("visibilitychange", keepPlace);
}

if (video) follow();
