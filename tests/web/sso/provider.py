"""A strict OpenID Connect provider: a code works once, and only with its verifier, its address and the secret."""

import time
from base64 import b64encode, urlsafe_b64encode
from hashlib import sha256
from secrets import token_hex
from urllib.parse import parse_qsl, urlencode, urlsplit

import jwt
import pytest

from pathloom.web.sign_on_settings import DISCOVERY, SignOn
from tests.web.loopback import Loopback
from tests.web.rsa_keys import signing_key


class Provider(Loopback):
    def __init__(self):
        super().__init__()
        self.issuer = f"{self.url}/{token_hex(4)}"  # a port can come round again, and discovery is cached
        self.person = {"sub": "u-1", "name": "Mei Lin", "email": "mei@example.edu", "email_verified": True}
        self.config, self.token, self.reply, self.details = {}, {}, {}, {}  # to spoil each answer; None removes
        self.codes, self.asked = {}, {}

    def answer(self, path, query, headers, body):
        if path.endswith(DISCOVERY):
            ends = {f"{name}_endpoint": f"{self.issuer}/{name}" for name in ("token", "userinfo")}
            ends |= {"authorization_endpoint": f"{self.issuer}/authorize?p=x", "jwks_uri": f"{self.issuer}/keys"}
            return 200, spoil({"issuer": self.issuer, **ends}, self.config)
        if path.endswith("/authorize"):
            return 302, "", {"Location": self.authorize(query)}
        if path.endswith("/userinfo") and headers["Authorization"] == "Bearer opaque":
            return 200, spoil(self.person, self.details)
        sent = dict(parse_qsl(body))
        asked = self.codes.pop(sent.get("code"), None)
        challenge = urlsafe_b64encode(sha256(sent.get("code_verifier", "").encode()).digest()).decode().rstrip("=")
        if "client_secret_post" in self.config.get("token_endpoint_auth_methods_supported", []):
            is_client = sent.get("client_secret") == "s3cret+%"
        else:
            is_client = headers["Authorization"] == f"Basic {b64encode(b'pathloom:s3cret%2B%25').decode()}"
        if not (asked and is_client):
            return 400, {"error": "invalid_grant"}
        if (asked["code_challenge"], asked["redirect_uri"]) != (challenge, sent["redirect_uri"]):
            return 400, {"error": "invalid_grant"}
        claims = {"iss": self.issuer, "aud": "pathloom", "sub": self.person["sub"], "nonce": asked["nonce"]}
        claims |= {"iat": int(time.time()), "exp": int(time.time()) + 60}
        token = jwt.encode(spoil(claims, self.token), signing_key("first"), "RS256")
        return 200, spoil({"access_token": "opaque", "token_type": "Bearer", "id_token": token}, self.reply)

    def authorize(self, query):
        assert (query["p"], query["client_id"], query["code_challenge_method"]) == ("x", "pathloom", "S256")
        assert "openid" in query["scope"].split()
        code = token_hex(8)
        self.codes[code] = self.asked = query
        return f"{query['redirect_uri']}?{urlencode({'code': code, 'state': query['state']})}"

    def way_back(self, client, onward="/"):
        """Where the provider sends this browser, once she has signed in there."""
        away = client.get("/sign-on/", {"next": onward}).url
        return self.authorize(dict(parse_qsl(urlsplit(away).query))) if away.startswith(self.issuer) else away

    def sign_on(self, client, onward="/"):
        return client.get(self.way_back(client, onward))


def spoil(answer, changes):
    return {key: value for key, value in (answer | changes).items() if value is not None}


@pytest.fixture
def provider(settings):
    mock = Provider()
    settings.SIGN_ON = SignOn(mock.issuer, "pathloom", "s3cret+%", "Campus ID")
    yield mock
    mock.close()
