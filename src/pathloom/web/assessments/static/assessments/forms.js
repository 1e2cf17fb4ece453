// What the forms of tests and work do in the browser. None of it is needed to send them.

for (const row of document.querySelectorAll("details[data-look]")) {
  row.addEventListener("toggle", async () => {
    const response = await fetch(row.dataset.look, { headers: { "X-Fragment": "1" }, redirect: "manual" }).catch(() => null);
    if (response?.ok) row.querySelector(".look").innerHTML = await response.text();
  }, { once: true });
}

const picked = document.getElementById("picked");
if (picked) {
  const count = () => (picked.textContent = picked.form.querySelectorAll("[name=tasks]:checked").length);
  picked.form.addEventListener("change", count);
  count();
}

document.addEventListener("click", ({ target }) => {
  if (!target.matches("[data-pick-all]")) return;
  const boxes = [...target.closest("details").querySelectorAll("[name=tasks]")];
  const all = boxes.every((box) => box.checked);
  for (const box of boxes) box.checked = !all;
  target.form.dispatchEvent(new Event("change"));
});

// Text that she has not handed in survives a reload or a failed upload, for as long as the tab is open.
const essay = document.querySelector("[data-draft] textarea");
if (essay) {
  const key = `pathloom-draft-${document.body.dataset.user}-${location.pathname}-${essay.form.dataset.draft}`;
  essay.value = sessionStorage.getItem(key) ?? essay.value;
  essay.addEventListener("input", () => sessionStorage.setItem(key, essay.value));
}
