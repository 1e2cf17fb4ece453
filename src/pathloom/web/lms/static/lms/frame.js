// For a visit that came from an LMS. It is no module, so that it runs before those that use storage.
if (self !== top) {
  document.documentElement.classList.add("framed");

  // Where third-party cookies are blocked, touching storage throws. What waits in it then lasts as long as the page.
  for (const name of ["localStorage", "sessionStorage"]) {
    try {
      window[name].length;
    } catch {
      const value = Object.create({
        getItem(key) { return Object.hasOwn(this, key) ? this[key] : null; },
        setItem(key, text) { this[key] = String(text); },
        removeItem(key) { delete this[key]; },
      });
      Object.defineProperty(window, name, { value });
    }
  }

  // A new tab has other cookies than another site's frame, so a link to one takes a ticket along.
  addEventListener("click", async (event) => {
    const link = event.target.closest("a[target=_blank]");
    const bar = document.getElementById("lms-tab");
    if (link && link === bar) link.href = location.href;
    if (!bar?.dataset.tickets || link?.origin !== location.origin || event.defaultPrevented) return;
    event.preventDefault();
    const answer = await fetch(bar.dataset.tickets, { method: "POST" });
    if (!answer.ok) return location.reload(); // she has been signed out
    const form = Object.assign(document.createElement("form"), { method: "post", action: answer.url, target: "_blank" });
    const fields = { ...(await answer.json()), next: link.pathname + link.search + link.hash };
    for (const [name, value] of Object.entries(fields)) {
      form.append(Object.assign(document.createElement("input"), { type: "hidden", name, value }));
    }
    document.body.append(form);
    form.submit();
    form.remove();
  });
}
