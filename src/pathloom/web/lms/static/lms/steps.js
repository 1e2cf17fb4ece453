// The pages between an LMS and a class.

document.querySelector("[data-send-at-once]")?.submit();

document.getElementById("lms-close")?.addEventListener("click", () => {
  (opener ?? parent).postMessage({ subject: "org.imsglobal.lti.close" }, "*");
});

const choice = document.querySelector("select[name=choice]");
function showFields() {
  const kind = choice.value.split(":")[0];
  for (const part of document.querySelectorAll("[data-for]")) {
    part.hidden = !part.dataset.for.split(" ").includes(kind) && !part.querySelector(":invalid");
  }
}
if (choice) {
  choice.addEventListener("change", showFields);
  showFields();
}
