// Says that a file is too large before it is sent.

for (const input of document.querySelectorAll("input[data-limit]")) {
  input.addEventListener("change", () => {
    input.setCustomValidity(input.files[0]?.size > input.dataset.limit ? input.dataset.tooLarge : "");
    input.reportValidity();
  });
}
