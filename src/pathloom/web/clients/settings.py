"""A class's settings for other games: who may send, from where, and what each band does."""

import re
from collections.abc import Iterable, Mapping
from dataclasses import replace
from typing import Any
from urllib.parse import urlsplit

from django.db import transaction
from django.utils.translation import gettext as _

from pathloom.errors import InputError
from pathloom.formats.adaptive_config import BANDS, STEPS, AdaptiveConfig, Diff, meanings_of
from pathloom.formats.tables.cells import shorten
from pathloom.web.classes.api import Class
from pathloom.web.clients.models import Origin, Setup
from pathloom.web.rows import select_row

MAX_ORIGINS = 20
MESSAGE_KEYS = dict(zip(BANDS, ("easier", "steady", "harder"), strict=True))  # among the class's messages
TUTOR_DIFFS: dict[str, Diff] = dict(zip(BANDS, STEPS, strict=True))  # what the tutor does by itself
USUAL_PORTS = {"http": 80, "https": 443}


def setup_of(klass: Class) -> Setup:
    return select_row(Setup, klass_id=klass.pk) or Setup(klass=klass)


def origins_of(klass: Class) -> list[str]:
    return list(Origin.objects.filter(klass=klass).values_list("address", flat=True))


def tidy_origin(typed: str) -> str:
    """As a browser sends it. The address of one of the site's pages will do."""
    try:
        parts = urlsplit(typed.strip())
        host, port = (parts.hostname or "").encode("idna").decode(), parts.port
        if parts.scheme in USUAL_PORTS and re.fullmatch(r"[a-z0-9._-]{1,253}|[0-9a-f:]{2,45}", host):
            host = f"[{host}]" if ":" in host else host
            return f"{parts.scheme}://{host}" + ("" if port in (None, USUAL_PORTS[parts.scheme]) else f":{port}")
    except ValueError:
        pass
    cause = _("“%(origin)s” is not a site's address. Begin with https:// or http://, and name one site, without *.")
    raise InputError(cause % {"origin": shorten(typed)})


def set_access(klass: Class, *, players: bool, origins: Iterable[str]) -> None:
    """`players`: whether students' own tokens count."""
    addresses = set(map(tidy_origin, origins))
    if len(addresses) > MAX_ORIGINS:
        raise InputError(_("A class can allow %(limit)d sites.") % {"limit": MAX_ORIGINS})
    with transaction.atomic():
        Setup.objects.update_or_create(klass=klass, defaults={"players": players})
        Origin.objects.filter(klass=klass).delete()
        Origin.objects.bulk_create(Origin(klass=klass, address=address) for address in addresses)


def diffs_of(setup: Setup) -> dict[str, Diff]:
    """Each band's level or step."""
    return TUTOR_DIFFS | meanings_of(setup.diffs)


def set_diffs(klass: Class, diffs: Mapping[str, Diff]) -> None:
    """A band that is left out stays as it is. A whole set keeps its spelling."""
    setup = setup_of(klass)
    if diffs.keys() == TUTOR_DIFFS.keys():
        changed = dict(diffs)
    else:
        changed = diffs_of(setup) | meanings_of(diffs) if diffs else setup.diffs
    Setup.objects.update_or_create(klass=klass, defaults={"diffs": changed})


def config_of(klass: Class) -> AdaptiveConfig:
    messages = {band: klass.message(key) for band, key in MESSAGE_KEYS.items()}
    return AdaptiveConfig(klass.settings.low, klass.settings.high, TUTOR_DIFFS | setup_of(klass).diffs, messages)


def with_config(klass: Class, config: AdaptiveConfig) -> Class:
    """An unsaved class with the file's thresholds and messages."""
    if config.high < klass.settings.weak:
        cause = _(
            "thresholds.high (%(high)g) is below the class's threshold for a weak concept (%(weak)g). "
            "Lower that first, under Settings, Tutoring."
        )
        raise InputError(cause % {"high": config.high, "weak": klass.settings.weak})
    messages = dict(klass.messages)
    for band, text in config.messages.items():
        key = MESSAGE_KEYS[band]
        messages[key] = "" if text == Class().message(key) else text  # the default wording stays translated
    return Class(numbers=klass.numbers | {"low": config.low, "high": config.high}, messages=messages)


def preview_config(klass: Class, config: AdaptiveConfig) -> AdaptiveConfig:
    """What the class would have, with its diffs as levels and steps."""
    after = with_config(klass, config)
    messages = {band: after.message(key) for band, key in MESSAGE_KEYS.items()}
    return replace(config, diffs=diffs_of(setup_of(klass)) | meanings_of(config.diffs), messages=messages)


@transaction.atomic
def apply_config(klass: Class, config: AdaptiveConfig) -> None:
    after = with_config(Class.objects.select_for_update(no_key=True).get(pk=klass.pk), config)
    klass.numbers, klass.messages = after.numbers, after.messages
    klass.save(update_fields=["numbers", "messages"])
    set_diffs(klass, config.diffs)


def copy_setup(klass: Class, source: Class, **_signal: Any) -> None:
    """Tokens stay behind."""
    setup = setup_of(source)
    set_access(klass, players=setup.players, origins=origins_of(source))
    set_diffs(klass, setup.diffs)
