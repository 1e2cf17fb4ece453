"""Looking for a person without the declarations' help: in every table, every stored file and the site's pages."""

import json
import re
from collections import Counter
from html import unescape
from io import BytesIO
from pathlib import Path
from urllib.parse import urlsplit
from zipfile import ZipFile

from django.apps import apps
from django.conf import settings
from django.urls import resolve

from tests.web.school import client_of


def as_text(value):
    if isinstance(value, bytes | memoryview):
        data = bytes(value)
        return " ".join(unzipped(data).values()) if data.startswith(b"PK\3\4") else data.decode(errors="ignore")
    return json.dumps(value, ensure_ascii=False) if isinstance(value, dict | list) else str(value)


def unzipped(data):
    with ZipFile(BytesIO(data)) as archive:
        return {name: archive.read(name).decode(errors="ignore") for name in archive.namelist()}


def places_of(*markers):
    """The columns and files that hold any of them, in any letter case."""
    pattern, found = re.compile("|".join(map(re.escape, markers)), re.IGNORECASE), set()
    for model in apps.get_models(include_auto_created=True):
        for row in model._base_manager.values():
            found |= {f"{model._meta.label}.{name}" for name, value in row.items() if pattern.search(as_text(value))}
    files = (each for each in Path(settings.MEDIA_ROOT).rglob("*") if each.is_file())
    return found | {f"file {each}" for each in files if pattern.search(each.name + as_text(each.read_bytes()))}


def crawl(who, starts, *, apps=None, each_route=1):
    """The text of the pages that her links lead to, by address. A page that fails raises its error."""
    client, waiting, pages, seen, routes = client_of(who), list(starts), {}, set(starts), Counter()
    while waiting:
        response = client.get(path := waiting.pop(0), follow=True)
        if response.streaming or response.status_code != 200:
            continue
        pages[path] = response.text
        for link in map(unescape, re.findall(r'<a [^>]*href="(/[^"]*)"', response.text)):
            if link not in seen and not link.startswith(settings.STATIC_URL):
                seen.add(link)
                route = resolve(urlsplit(link).path)
                routes[route.view_name] += 1
                if routes[route.view_name] <= each_route and (apps is None or route.namespace in apps):
                    waiting.append(link)
    return pages
