// Checks an answer and fetches hints without leaving the page.
import { deliver, post, waiting } from "./outbox.js";

const form = document.getElementById("task");
const url = form.getAttribute("action");
const [problem, outcome, hints] = ["problem", "outcome", "hints"].map((id) => document.getElementById(id));

function say(text) {
  problem.textContent = text;
  problem.hidden = !text;
}

function lock(locked) {
  for (const control of form.querySelectorAll("fieldset, button")) control.disabled = locked;
}

async function answer(body) {
  lock(true);
  const reply = await deliver(url, body, (cause) => say(form.dataset[cause]));
  lock(false);
  if (reply.status === 422) return say(reply.text);
  if (!reply.ok) return location.reload();
  say("");
  outcome.innerHTML = reply.text;
  if (document.getElementById("next")) {
    form.querySelector("fieldset").disabled = true;
    document.getElementById("more-hints")?.remove();
  }
  document.dispatchEvent(new Event("answered"));
  outcome.focus({ preventScroll: true });
  outcome.scrollIntoView({ block: "nearest", behavior: "smooth" });
}

async function hint(address, body) {
  const response = await post(address, body).catch(() => null);
  if (!response?.ok) return say(form.dataset.noHint);
  hints.innerHTML = await response.text();
  (hints.querySelector("button") ?? outcome).focus({ preventScroll: true });
  hints.scrollIntoView({ block: "nearest", behavior: "smooth" });
}

form.addEventListener("submit", (event) => {
  event.preventDefault();
  const fields = new URLSearchParams(new FormData(form));
  const button = event.submitter;
  if (button?.name) fields.set(button.name, button.value);
  if (button?.name === "hint") hint(button.formAction, `${fields}`);
  else answer(`${fields}`);
});

// The page is reloaded afterwards, because its inputs do not hold the answer that was waiting.
const left = waiting(url);
if (left) {
  lock(true);
  deliver(url, left, (cause) => say(form.dataset[cause])).then(() => location.reload());
}
