from django.urls import reverse

FORM = """() => {
  const form = document.querySelector("main form");
  form.insertAdjacentHTML("afterbegin", '<input id="amount" type="number" step="any" aria-label="Amount">');
  window.sent = 0;
  form.addEventListener("keydown", ({ key }) => { if (key === "Enter") window.sent += 1; });
  form.addEventListener("submit", (event) => event.preventDefault());
}"""


def test_an_input_method_keeps_its_enter_and_its_full_width_digits_count(glance):
    page = glance(reverse("accounts:sign_in"), None)
    page.evaluate(FORM)
    keyboard = page.context.new_cdp_session(page)

    def compose(text):
        keyboard.send("Input.imeSetComposition", {"text": text, "selectionStart": 1, "selectionEnd": 1})

    page.focus("[name=username]")
    compose("mei")
    keyboard.send("Input.dispatchKeyEvent", {"type": "rawKeyDown", "key": "Enter", "windowsVirtualKeyCode": 229})
    keyboard.send("Input.insertText", {"text": "梅"})
    assert (page.input_value("[name=username]"), page.evaluate("sent")) == ("梅", 0)
    page.keyboard.press("Enter")
    assert page.evaluate("sent") == 1

    for typed in ("－１２．５", "－１２。５", ["－１２。５"]):
        for is_composed in (False, True):
            page.fill("#amount", "")
            for piece in typed:
                if is_composed:
                    compose(piece)
                keyboard.send("Input.insertText", {"text": piece})
            assert page.input_value("#amount") == "-12.5", (typed, is_composed)
