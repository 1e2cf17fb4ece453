"""A lecturer who runs the site alone."""

import re

from django.urls import reverse

from tests.web.school import client_of, person


def test_every_page_under_administration_opens_and_leads_back(db):
    her, home = client_of(person("mara", is_admin=True)), reverse("accounts:administration")
    paths = re.findall(r'<a class="card[^"]*" href="([^"]+)"', her.get(home).text)
    names = "accounts:people merging:merge privacy:office audit:log "
    names += "notices:outbox lms:platforms xapi:store partners:door"
    assert set(paths) >= set(map(reverse, names.split()))
    for path in paths:
        assert f'<a class="back" href="{home}">' in her.get(path).text, path


def test_she_is_shown_how_to_take_the_staff_role_until_somebody_has_it(db):
    mara = person("mara", is_admin=True, is_teacher=True)
    her, colleague = client_of(mara), client_of(person("jon", is_teacher=True))
    roles = reverse("accounts:edit_person", args=[mara.pk])
    portal, advising = reverse("partners:home"), reverse("registry:home")
    for path in (portal, advising, reverse("accounts:administration")):
        assert f'href="{roles}">Change your roles' in her.get(path).text, path
    assert "Ask an administrator to give it" in colleague.get(portal).text
    assert "Ask your teacher or administrator" in colleague.get(advising).text

    her.post(roles, {"name": "Mara", "username": "mara", "is_teacher": "on", "is_staff_member": "on"})
    assert "Add a company" in her.get(portal).text and her.get(advising).status_code == 200
    assert "staff role" not in colleague.get(portal).text
