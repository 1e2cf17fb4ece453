// Sliders paired with number fields. The field holds the value; its slider stops at round numbers.

const limitsOf = (slider) => JSON.parse(slider.dataset.limits);
const fieldOf = (slider) => slider.querySelector("[type=number]");

function within(slider, value) {
  const { low, high, finest } = limitsOf(slider);
  return Number((Math.round(Math.min(Math.max(value, low), high) / finest) * finest).toFixed(2));
}

function paint(slider) {
  const [range, field] = slider.querySelectorAll("input");
  const { low, high, finest, step, first, last } = limitsOf(slider);
  Object.assign(field, { min: low, max: high, step: finest });
  Object.assign(range, { min: first, max: last, step, disabled: low === high });
  if (field.value === "") return;
  range.value = field.value;
  range.setAttribute("aria-valuetext", field.value);
  range.style.setProperty("--filled", (range.value - first) / (last - first || 1));
}

function settle(slider, value) {
  slider.dataset.settled = fieldOf(slider).value = within(slider, value);
  paint(slider);
}

/** Other customers bring other limits. The price keeps its boldness, and the order its worth. */
function followSegment(form, rescale) {
  const chosen = form.querySelector("[data-segment]:checked");
  if (!chosen) return;
  const { usual, ends } = JSON.parse(chosen.dataset.segment);
  const ratio = rescale ? usual / form.dataset.usual : 1;
  form.dataset.usual = usual;
  for (const [lever, limits] of Object.entries(ends)) {
    const slider = form.elements[lever].closest(".g-slider");
    // Scaled from what she last set, so that looking through the segments and coming back changes nothing.
    const exact = (slider.dataset.exact || fieldOf(slider).value) * (lever === "price" ? ratio : 1 / ratio);
    const round = Math.round(exact / limits.step) * limits.step;
    slider.dataset.own ||= `${usual / ratio}`;
    slider.dataset.limits = JSON.stringify(limits);
    slider.dataset.exact = exact;
    settle(slider, Math.abs(slider.dataset.own - usual) < 1e-6 ? exact : round);
  }
}

/** Call again after setting the form's values by script. */
export function showLevers(form) {
  for (const slider of form.querySelectorAll(".g-slider")) slider.dataset.exact = slider.dataset.own = "";
  followSegment(form, false);
  for (const slider of form.querySelectorAll(".g-slider")) settle(slider, fieldOf(slider).value);
}

export function connectLevers(form, onChange) {
  form.addEventListener("input", ({ target }) => {
    const slider = target.closest(".g-slider");
    if (slider) {
      slider.dataset.exact = slider.dataset.own = "";
      if (target.type === "range") settle(slider, target.value);
      else paint(slider);
    } else if (target.dataset.segment) followSegment(form, true);
    onChange(target);
  });
  form.addEventListener("change", ({ target }) => {
    if (target.type !== "number") return;
    const slider = target.closest(".g-slider");
    settle(slider, target.value || slider.dataset.settled);
    onChange(target);
  });
  showLevers(form);
}
