"""What the environment says of a site's database, proxies, key, metrics and log."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from importlib.util import find_spec
from ipaddress import IPv4Network, IPv6Network, ip_network
from typing import Any

import dj_database_url

from pathloom.errors import InputError

LOOPBACK = "127.0.0.0/8 ::1"
SHORTEST_KEY = 50  # as Django's own check asks
SHORTEST_TOKEN = 16


@dataclass(frozen=True)
class Deployment:
    proxies: tuple[IPv4Network | IPv6Network, ...]
    hsts_days: int
    log_format: str
    log_level: str
    secret_key: str = field(repr=False)
    metrics_token: str = field(repr=False)


def read_database(url: str) -> dict[str, Any]:
    """The URL holds a password, so no message repeats it."""
    try:
        database: dict[str, Any] = dict(dj_database_url.parse(url.strip(), conn_max_age=600, conn_health_checks=True))
    except ValueError:
        database = {"ENGINE": ""}
    if database["ENGINE"].endswith("sqlite3"):
        return database
    if not database["ENGINE"].endswith("postgresql") or not database["NAME"]:
        raise InputError(
            "DATABASE_URL: give postgres://user:password@host/name. In the password, write / as %2F, # as %23 "
            "and ? as %3F."
        )
    if not find_spec("psycopg"):
        raise InputError("DATABASE_URL names PostgreSQL, which needs: pip install 'pathloom[postgres]'")
    # Without these, a database whose machine has vanished would hold each thread for many minutes.
    patience = {"connect_timeout": 10, "keepalives_idle": 10, "keepalives_interval": 5, "tcp_user_timeout": 20_000}
    prepared = {"prepare_threshold": 2}  # for `web.rows` alone: the ORM's cursors never prepare a statement
    return database | {"OPTIONS": patience | prepared | database.get("OPTIONS", {})}


def read_deployment(environment: Mapping[str, str]) -> Deployment:
    def read(name: str) -> str:
        return environment.get(f"PATHLOOM_{name}", "").strip()

    def choice(name: str, *choices: str) -> str:
        if (chosen := read(name).lower() or choices[0]) not in choices:
            raise InputError(f"PATHLOOM_{name}={read(name)}: give {' or '.join(choices)}.")
        return chosen

    def secret(name: str, shortest: int) -> str:
        if read(name) and (len(read(name)) < shortest or len(set(read(name))) < 5):
            raise InputError(f"PATHLOOM_{name}: give {shortest} or more random characters: `openssl rand -hex 32`.")
        return read(name)

    try:
        typed = (read("PROXIES") or LOOPBACK).replace(",", " ").split()
        proxies = tuple(ip_network(each, strict=False) for each in typed)
    except ValueError as error:
        raise InputError(
            f"PATHLOOM_PROXIES: {error}. Give addresses or networks, as in 10.0.0.5, 10.1.0.0/24."
        ) from None
    if not (days := read("HSTS_DAYS") or "365").isdecimal():
        raise InputError(f"PATHLOOM_HSTS_DAYS={days}: give a whole number of days, or 0 for none.")
    return Deployment(
        proxies,
        int(days),
        choice("LOG_FORMAT", "text", "json"),
        choice("LOG_LEVEL", "warning", "info", "debug"),
        secret("SECRET_KEY", SHORTEST_KEY),
        secret("METRICS_TOKEN", SHORTEST_TOKEN),
    )
