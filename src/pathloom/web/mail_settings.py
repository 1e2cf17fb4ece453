"""The site's mail server, as the environment names it."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from email.utils import formataddr, getaddresses
from re import fullmatch

from pathloom.errors import InputError

PORTS = {"starttls": 587, "tls": 465, "none": 25}


@dataclass(frozen=True)
class MailServer:
    host: str
    port: int
    security: str  # a key of PORTS
    sender: str
    user: str = ""
    password: str = field(default="", repr=False)
    timeout: float = 30  # seconds, for each reply


def read_mail_server(environment: Mapping[str, str]) -> MailServer | None:
    host, port, security, user = (
        environment.get(f"PATHLOOM_SMTP_{name}", "").strip() for name in ("HOST", "PORT", "SECURITY", "USER")
    )
    if not host:
        return None
    if not fullmatch(r"[\w-]{1,63}(\.[\w-]{1,63})*\.?|[\da-fA-F]*:[\da-fA-F]*:[\da-fA-F:.]*", host):
        raise InputError(
            "PATHLOOM_SMTP_HOST: give only a name or an address, as in smtp.example.edu. "
            "A port goes in PATHLOOM_SMTP_PORT."
        )
    if port and not (fullmatch(r"[0-9]{1,5}", port) and 0 < int(port) < 2**16):
        raise InputError(f"PATHLOOM_SMTP_PORT={port}: give a number from 1 to 65535.")
    security = security.lower() or ("tls" if port == "465" else "starttls")
    if security not in PORTS:
        raise InputError(f"PATHLOOM_SMTP_SECURITY={security}: give starttls, tls or none.")
    password = environment.get("PATHLOOM_SMTP_PASSWORD", "")
    if bool(user) != bool(password):
        raise InputError("Set both PATHLOOM_SMTP_USER and PATHLOOM_SMTP_PASSWORD, or neither.")
    if not (user + password).isascii():
        raise InputError("PATHLOOM_SMTP_USER and PATHLOOM_SMTP_PASSWORD can hold only ASCII characters.")
    if password and security == "none":
        raise InputError("PATHLOOM_SMTP_SECURITY=none would send the password unencrypted. Give starttls or tls.")
    sender = _sender(environment.get("PATHLOOM_MAIL_FROM", ""))
    return MailServer(host, int(port or PORTS[security]), security, sender, user, password)


def _sender(typed: str) -> str:
    found = getaddresses([" ".join(typed.split())])
    if len(found) != 1 or not fullmatch(r"[!-?A-~]+@[A-Za-z0-9.-]+", found[0][1]):
        raise InputError(
            "PATHLOOM_MAIL_FROM: give the one address that mail comes from, as in portal@example.edu or "
            "Partner Office <portal@example.edu>. Put a name with a comma in double quotes."
        )
    name, address = found[0]
    return formataddr((name or "Pathloom", address))
