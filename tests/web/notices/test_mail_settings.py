import pytest

from pathloom.cli.serve import serve
from pathloom.errors import InputError
from pathloom.web.mail_settings import read_mail_server


def read(sender="portal@example.edu", **smtp):
    named = {f"PATHLOOM_SMTP_{name.upper()}": value for name, value in {"host": "smtp.example.edu", **smtp}.items()}
    return read_mail_server({**named, "PATHLOOM_MAIL_FROM": sender})


def test_mail_is_off_or_encrypted_unless_told_otherwise():
    assert read_mail_server({}) is None and read(host=" ") is None
    servers = [read(), read(port="465"), read(security="TLS "), read(host="::1", security="none")]
    assert [(each.security, each.port) for each in servers] == [
        ("starttls", 587),
        ("tls", 465),
        ("tls", 465),
        ("none", 25),
    ]
    assert read().sender == "Pathloom <portal@example.edu>"
    assert read('"Careers, Law" <law@example.edu>').sender == '"Careers, Law" <law@example.edu>'
    assert "hunter2" not in repr(read(user="portal", password="hunter2"))


@pytest.mark.parametrize(
    ("given", "said"),
    [
        ({"host": "smtp.example.edu:587"}, "PATHLOOM_SMTP_PORT"),
        ({"host": "smtp..example.edu"}, "PATHLOOM_SMTP_HOST"),
        ({"port": "70000"}, "1 to 65535"),
        ({"security": "yes"}, "starttls, tls or none"),
        ({"user": "portal"}, "both"),
        ({"user": "portal", "password": "pä"}, "ASCII"),
        ({"user": "portal", "password": "x", "security": "none"}, "unencrypted"),
        ({"sender": ""}, "PATHLOOM_MAIL_FROM"),
        ({"sender": "Careers, Law <law@example.edu>"}, "double quotes"),
    ],
)
def test_a_wrong_setting_is_named(given, said):
    with pytest.raises(InputError, match=said):
        read(**given)


def test_a_site_that_mails_must_know_its_address(monkeypatch, tmp_path):
    monkeypatch.setenv("PATHLOOM_SMTP_HOST", "127.0.0.1")
    monkeypatch.setenv("PATHLOOM_MAIL_FROM", "portal@example.edu")
    with pytest.raises(InputError, match="--url"):
        serve(tmp_path)
