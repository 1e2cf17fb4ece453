"""A mock LMS on loopback. To add a service, subclass it and put a handler into `routes`."""

import json
import threading
import time
from dataclasses import dataclass
from html import escape
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from secrets import token_hex
from urllib.parse import parse_qsl, urlsplit

import jwt
from django.utils import timezone

from pathloom.web.lms.api import Context, Platform, public_keys
from pathloom.web.lms.models import ToolKey
from tests.web.rsa_keys import pem_pair, signing_key

LTI = "https://purl.imsglobal.org/spec/lti/claim/"
DL = "https://purl.imsglobal.org/spec/lti-dl/claim/"
AGS = "https://purl.imsglobal.org/spec/lti-ags/"
NRPS = "https://purl.imsglobal.org/spec/lti-nrps/"
TOOL = "https://purl.imsglobal.org/spec/lti-tool-configuration"
LEARNER, INSTRUCTOR = (f"http://purl.imsglobal.org/vocab/lis/v2/membership#{n}" for n in ("Learner", "Instructor"))
GRADE_SCOPES = [f"{AGS}scope/{name}" for name in ("lineitem", "result.readonly", "score")]


def give_tool_a_key():
    ToolKey.objects.get_or_create(pk=1, defaults=pem_pair("tool"))


@dataclass
class Call:
    method: str
    path: str
    query: dict
    headers: object
    body: bytes

    @property
    def form(self):
        return dict(parse_qsl(self.body.decode()))

    @property
    def json(self):
        return json.loads(self.body)


class MockPlatform:
    """A handler takes a Call and gives (status, body) or (status, body, headers). A text body is HTML, others JSON."""

    client_id, deployment, key_id = "pathloom-client", "deployment-1", "first"

    def __init__(self):
        self.calls, self.tokens, self.waiting, self.picked, self.registered = [], {}, {}, [], []
        self.tool_keys = self.tool_url = self.row = None
        self.routes = {  # by the first part of the path
            "keys": self.keys,
            "token": self.token,
            "auth": self.auth,
            "course": self.course_page,
            "begin": self.begin,
            "picked": self.take_links,
            "configuration": self.configuration,
            "register": self.register,
        }
        self.server = ThreadingHTTPServer(("127.0.0.1", 0), self.handler())
        self.url = f"http://127.0.0.1:{self.server.server_port}"
        threading.Thread(target=self.server.serve_forever, args=[0.01], daemon=True).start()

    def close(self):
        self.server.shutdown()
        self.server.server_close()

    def details(self):
        """What an administrator copies from it."""
        urls = {"login_url": f"{self.url}/auth", "token_url": f"{self.url}/token", "keys_url": f"{self.url}/keys"}
        return {
            "name": "Campus",
            "issuer": self.url,
            "client_id": self.client_id,
            "deployments": self.deployment,
            **urls,
        }

    def install(self, **fields):
        """Register each with the other."""
        give_tool_a_key()
        self.row, self.tool_keys = Platform.objects.create(**self.details() | fields), public_keys()
        return self

    def link(self, klass, course="course-1", **fields):
        """As if its teacher had launched from that course and chosen the class."""
        urls = {"roster_url": self.roster_url(course), "columns_url": self.columns_url(course)}
        fields = {
            "title": f"Title of {course}",
            "grade_scopes": GRADE_SCOPES,
            "linked": timezone.now(),
            **urls,
            **fields,
        }
        return Context.objects.create(platform=self.row, deployment=self.deployment, key=course, klass=klass, **fields)

    def roster_url(self, course):
        return f"{self.url}/roster/{course}"

    def columns_url(self, course):
        return f"{self.url}/columns/{course}/lineitems?type_id=1"

    def claims(self, subject, role=LEARNER, course="course-1", *, picking=False, custom=None, number="", **more):
        claims = {
            "iss": self.url,
            "aud": self.client_id,
            "sub": subject,
            "name": f"{subject.title()} of Campus",
            LTI + "version": "1.3.0",
            LTI + "deployment_id": self.deployment,
            LTI + "message_type": "LtiDeepLinkingRequest" if picking else "LtiResourceLinkRequest",
            LTI + "roles": [role],
            LTI + "context": {"id": course, "title": f"Title of {course}"},
            LTI + "lis": {"person_sourcedid": number},
            LTI + "custom": custom or [],
            NRPS + "claim/namesroleservice": {"context_memberships_url": self.roster_url(course)},
            AGS + "claim/endpoint": {"lineitems": self.columns_url(course), "scope": GRADE_SCOPES},
        }
        if picking:
            claims[DL + "deep_linking_settings"] = {
                "deep_link_return_url": f"{self.url}/picked?course={course}",
                "accept_types": ["ltiResourceLink"],
                "accept_presentation_document_targets": ["iframe", "window"],
                "accept_multiple": True,
                "data": "round trip",
            }
        else:
            claims[LTI + "resource_link"] = {"id": "link-1"}
        return claims | more

    def sign(self, claims, nonce, key=None):
        now = int(time.time())
        claims = {"iat": now, "exp": now + 60, "nonce": nonce, **claims}
        claims = {name: value for name, value in claims.items() if value is not None}
        return jwt.encode(claims, signing_key(key or self.key_id), "RS256", {"kid": self.key_id})

    def from_tool(self, token, audience):
        key = jwt.PyJWKSet.from_dict(self.tool_keys)[jwt.get_unverified_header(token)["kid"]]
        return jwt.decode(token, key.key, ["RS256"], audience=audience, issuer=self.client_id)

    def scopes_of(self, call):
        """What a service call's token was granted."""
        return self.tokens.get(call.headers.get("Authorization", "").removeprefix("Bearer "), [])

    def page_for(self, claims):
        """The address of a course page that shows this launch in a frame."""
        self.waiting[hint := token_hex(4)] = claims
        return f"{self.url}/course?hint={hint}"

    def keys(self, call):
        key = jwt.algorithms.RSAAlgorithm.to_jwk(signing_key(self.key_id).public_key(), as_dict=True)
        return 200, {"keys": [key | {"kid": self.key_id, "alg": "RS256"}]}

    def token(self, call):
        try:
            self.from_tool(call.form["client_assertion"], f"{self.url}/token")
        except (jwt.PyJWTError, KeyError):
            return 401, {"error": "invalid_client"}
        self.tokens[token := token_hex(8)] = call.form["scope"].split()
        return 200, {"access_token": token, "token_type": "Bearer", "expires_in": 3600}

    def course_page(self, call):
        frame = f'<iframe name="tool" title="Tool" src="/begin?hint={call.query["hint"]}" style="{FULL}"></iframe>'
        return 200, f'<meta name="viewport" content="width=device-width"><body style="margin:0">{frame}'

    def begin(self, call):
        fields = {
            "iss": self.url,
            "client_id": self.client_id,
            "login_hint": "7",
            "lti_message_hint": call.query["hint"],
        }
        return 200, posting(f"{self.tool_url}/lms/login/", fields)

    def auth(self, call):
        """Like Moodle's, a message hint works once."""
        token = self.sign(self.waiting.pop(call.query["lti_message_hint"]), call.query["nonce"])
        return 200, posting(call.query["redirect_uri"], {"id_token": token, "state": call.query["state"]})

    def take_links(self, call):
        self.picked.append(self.from_tool(call.form["JWT"], self.url))
        return 200, "<h1>Links added</h1>"

    def configuration(self, call):
        return 200, {
            "issuer": self.url,
            "authorization_endpoint": f"{self.url}/auth",
            "token_endpoint": f"{self.url}/token",
            "jwks_uri": f"{self.url}/keys",
            "registration_endpoint": f"{self.url}/register",
            "https://purl.imsglobal.org/spec/lti-platform-configuration": {"product_family_code": "mock"},
        }

    def register(self, call):
        if call.headers.get("Authorization") != "Bearer may-register":
            return 401, {"error": "invalid_token"}
        self.registered.append(call.json)
        return 201, call.json | {
            "client_id": self.client_id,
            TOOL: call.json[TOOL] | {"deployment_id": self.deployment},
        }

    def handler(platform):
        class Handler(BaseHTTPRequestHandler):
            def answer(self):
                url = urlsplit(self.path)
                sent = self.rfile.read(int(self.headers.get("Content-Length", 0)))
                call = Call(self.command, url.path, dict(parse_qsl(url.query)), self.headers, sent)
                platform.calls.append(call)
                status, body, *more = platform.routes.get(url.path.split("/")[1], lambda call: (404, None))(call)
                is_page = isinstance(body, str)
                data = b"" if body is None else (body if is_page else json.dumps(body)).encode()
                headers = {"Content-Type": "text/html" if is_page else "application/json", "Content-Length": len(data)}
                self.send_response(status)
                for name, value in (headers | dict(*more)).items():
                    self.send_header(name, value)
                self.end_headers()
                self.wfile.write(data)

            do_GET = do_POST = do_PUT = do_DELETE = answer

            def log_message(self, *arguments):
                pass

        return Handler


FULL = "display:block;border:0;width:100vw;height:100vh"


def posting(url, fields):
    inputs = "".join(f'<input type="hidden" name="{name}" value="{escape(value)}">' for name, value in fields.items())
    return f'<form method="post" action="{escape(url)}">{inputs}</form><script>document.forms[0].submit()</script>'
