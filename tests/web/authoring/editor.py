"""An editor at a browser, for tests: she opens a page, changes some fields and sends its form."""

from html.parser import HTMLParser

from django.urls import reverse

from pathloom.web.courses.api import Course, read_draft
from tests.web.school import client_of


class Fields(HTMLParser):
    """What a browser would post for the page's forms that have no address of their own."""

    def __init__(self, html):
        super().__init__()
        self.data, self.reading, self.area, self.menu = {}, False, None, None
        self.feed(html.replace("\r\n", "\n").replace("\r", "\n"))

    def handle_starttag(self, tag, attrs):
        attrs = dict(attrs)
        name = attrs.get("name")
        if tag == "form":
            self.reading = attrs.get("method") == "post" and attrs.get("action", "#").startswith("#")
        elif not self.reading or "-ROW" in f"{name} {attrs.get('value')}":
            return
        elif tag == "input" and name and (attrs.get("type") not in ("checkbox", "radio") or "checked" in attrs):
            value = attrs.get("value", "on" if attrs.get("type") == "checkbox" else "")
            self.data.setdefault(name, []).append(value.replace("\n", ""))
        elif tag == "textarea":
            self.area, self.data[name] = name, [""]
        elif tag == "select":
            self.menu = self.data.setdefault(name, [])
            self.menu.append(None)
        elif tag == "option" and self.menu and (self.menu[-1] is None or "selected" in attrs):
            self.menu[-1] = attrs["value"]

    def handle_data(self, data):
        if self.area:
            self.data[self.area] = [data.removeprefix("\n").replace("\n", "\r\n")]

    def handle_endtag(self, tag):
        self.area = None
        self.menu = None if tag == "select" else self.menu


class Page:
    def __init__(self, client, response):
        assert response.status_code == 200
        self.client, self.response, self.text = client, response, response.text
        self.url = response.wsgi_request.get_full_path()
        self.fields = Fields(self.text).data

    def send(self, changes=None, **more):
        """None unticks a box."""
        data = {**self.fields, **(changes or {}), **more}
        data = {name: value for name, value in data.items() if value is not None}
        return Page(self.client, self.client.post(self.url, data, follow=True))


class Editor:
    def __init__(self, who, course):
        self.client, self.course_id = client_of(who), course.pk

    def url(self, route, *arguments):
        return reverse(f"authoring:{route}", args=[self.course_id, *arguments])

    def open(self, route, *arguments, **query):
        return self.visit(self.url(route, *arguments), **query)

    def visit(self, url, **query):
        return Page(self.client, self.client.get(url, query, follow=True))

    def post(self, route, *arguments, **data):
        return Page(self.client, self.client.post(self.url(route, *arguments), data, follow=True))

    @property
    def course(self):
        return Course.objects.get(pk=self.course_id)

    @property
    def draft(self):
        return read_draft(self.course)

    def task(self, key):
        return self.draft.task_by_key[key]


def rows(name, *items):
    """A list of a task's form, as new rows."""
    data = {name: [f"{name}-n{place}" for place in range(len(items))]}
    for prefix, item in zip(data[name], items, strict=True):
        data |= {f"{prefix}-{field}": value for field, value in item.items()}
    return data
