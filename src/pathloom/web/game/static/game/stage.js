// What all the game's pages do: dialogs, sound, narrowing ranges, and waiting for the teacher.
import { isOn, play, setOn } from "./sound.js";

const POLL_EVERY = 4000; // ms

const speaker = document.querySelector("[data-sound]");
speaker?.setAttribute("aria-pressed", isOn());

document.addEventListener("click", ({ target }) => {
  const opener = target.closest("[data-open]");
  if (opener) document.getElementById(opener.dataset.open).showModal();
  if (target.closest("[data-close]")) target.closest("dialog").close();
  if (target.closest("[data-sound]")) {
    setOn(!isOn());
    speaker.setAttribute("aria-pressed", isOn());
    play("cash");
  }
});

const tune = document.querySelector("[data-tune]");
if (tune) play(tune.dataset.tune);

if (matchMedia("(prefers-reduced-motion: no-preference)").matches) {
  for (const bar of document.querySelectorAll("[data-narrow] .g-is")) {
    const [from, to] = [bar.previousElementSibling, bar].map((each) => ({
      x: each.getAttribute("x"),
      width: each.getAttribute("width"),
    }));
    bar.animate([from, to], { duration: 1200, delay: 700, easing: "ease-in-out", fill: "backwards" });
  }
}

const watched = document.querySelector("[data-poll]");

async function poll() {
  if (!document.hidden) {
    try {
      const response = await fetch(watched.dataset.poll, { signal: AbortSignal.timeout(3 * POLL_EVERY) });
      if ((await response.json()).state !== watched.dataset.state) return location.reload();
    } catch {
      // The next poll tries again.
    }
  }
  setTimeout(poll, POLL_EVERY * (0.75 + Math.random() / 2)); // so that a class does not ask in step
}

if (watched) setTimeout(poll, POLL_EVERY);
