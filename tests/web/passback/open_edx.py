"""Open edX's own LTI views, models and signals (lti-consumer-xblock), served on loopback by a process of their own.

Only what they ask of the rest of Open edX is made up here: one course, one component, its people and its gradebook.
Run it with a database's path and the tool's address, and its public key on standard input. It prints its details.
"""

import json
import sys
from functools import cache
from types import SimpleNamespace
from wsgiref.simple_server import make_server

import django
import jwt
from django.conf import settings

COURSE = "course-v1:Campus+MONEY+2030"
BLOCK = "block-v1:Campus+MONEY+2030+type@lti_consumer+block@pathloom"
PEOPLE = {1: ("tea", "instructor"), 2: ("ana", "student"), 3: ("bo", "student"), 4: ("cy", "student")}

gradebook = {}
urlpatterns = []


def configure(database, url):
    settings.configure(
        SECRET_KEY="for tests only",
        ALLOWED_HOSTS=["127.0.0.1"],
        ROOT_URLCONF=__name__,
        INSTALLED_APPS=["django.contrib.auth", "django.contrib.contenttypes", "config_models", "lti_consumer"],
        MIGRATION_MODULES=dict.fromkeys(["auth", "contenttypes", "lti_consumer"]),
        DATABASES={"default": {"ENGINE": "django.db.backends.sqlite3", "NAME": database}},
        TEMPLATES=[{"BACKEND": "django.template.backends.django.DjangoTemplates", "APP_DIRS": True}],
        MIDDLEWARE=[f"{__name__}.as_author"],
        LOGGING={"version": 1, "handlers": {"all": {"class": "logging.StreamHandler"}}, "root": {"handlers": ["all"]}},
        USAGE_ID_PATTERN=r"(?P<usage_id>block-v1:[^/]+)",
        LMS_ROOT_URL=url,
        PLATFORM_NAME="Campus",
        OPENEDX_TELEMETRY=[],
    )
    django.setup()
    jwt.algorithms.load_pem_private_key = cache(jwt.algorithms.load_pem_private_key)  # or each request checks it anew


def as_author(respond):
    def middleware(request):
        request.user = "tea"
        return respond(request)

    return middleware


def stand_in_for_the_lms():
    from lti_consumer.plugin import compat

    block = SimpleNamespace(
        lti_1p3_passport_id="",
        display_name="Pathloom",
        context_id=COURSE,
        weight=1,
        has_score=True,
        is_past_due=lambda: False,
        max_score=lambda: 1,
        scope_ids=SimpleNamespace(usage_id=BLOCK),
        set_user_module_score=lambda user, score, most, comment: gradebook.update({user: score}),
    )
    compat.load_enough_xblock = compat.load_block_as_user = lambda location: block
    compat.get_user_from_external_user_id = lambda subject: subject
    compat.user_has_studio_write_access = lambda user, course: True
    compat.merge_course_forum_roles = lambda course, members: members
    compat.get_course_members = lambda course: {
        pk: {"id": pk, "name": name.title(), "email": f"{name}@example.edu", "roles": [role]}
        for pk, (name, role) in PEOPLE.items()
    }
    compat.batch_get_or_create_externalids = lambda users: {
        pk: SimpleNamespace(external_user_id=name) for pk, (name, _role) in PEOPLE.items()
    }


def add_component(tool, key):
    from django.core.management import call_command
    from lti_consumer.models import CourseAllowPIISharingInLTIFlag, Lti1p3Passport, LtiConfiguration
    from opaque_keys.edx.keys import UsageKey

    call_command("migrate", run_syncdb=True, verbosity=0)
    CourseAllowPIISharingInLTIFlag.objects.create(course_id=COURSE, enabled=True)
    return LtiConfiguration.objects.create(
        version=LtiConfiguration.LTI_1P3,
        config_store=LtiConfiguration.CONFIG_ON_DB,
        location=UsageKey.from_string(BLOCK),
        lti_1p3_passport=Lti1p3Passport.objects.create(lti_1p3_tool_public_key=key),
        lti_1p3_oidc_url=f"{tool}/lms/login/",
        lti_1p3_launch_url=f"{tool}/lms/launch/",
        lti_advantage_enable_nrps=True,
        lti_advantage_deep_linking_enabled=True,
        lti_advantage_deep_linking_launch_url=f"{tool}/lms/launch/",
    )


def add_routes(component):
    from django.http import JsonResponse
    from django.urls import include, path
    from lti_consumer.data import Lti1p3LaunchData

    def begin(request, name):
        """The address that the component's frame would open."""
        link = component.ltidlcontentitem_set.first()
        launch = Lti1p3LaunchData(
            user_id=name,
            external_user_id=name,
            user_role=dict(PEOPLE.values())[name],
            name=name.title(),
            config_id=component.config_id,
            resource_link_id=BLOCK,
            message_type=request.GET.get("type", "LtiResourceLinkRequest"),
            context_id=COURSE,
            context_type=["course_offering"],
            context_title="Money 101",
            deep_linking_content_item_id=link and link.pk,
        )
        return JsonResponse({"url": component.get_lti_consumer().prepare_preflight_url(launch)})

    def choose_mode(request, mode):
        component.lti_advantage_ags_mode = mode
        component.save()
        return JsonResponse({})

    def read_gradebook(request):
        return JsonResponse({"columns": component.ltiagslineitem_set.count(), "grades": gradebook})

    urlpatterns.extend(
        [
            path("api/", include("lti_consumer.plugin.urls")),
            path("begin/<name>", begin),
            path("mode/<mode>", choose_mode),
            path("gradebook", read_gradebook),
        ]
    )


def serve(database, tool):
    from django.core.handlers.wsgi import WSGIHandler

    server = make_server("127.0.0.1", 0, None)
    url = f"http://127.0.0.1:{server.server_port}"
    configure(database, url)
    stand_in_for_the_lms()
    component = add_component(tool, sys.stdin.read())
    add_routes(component)
    server.set_app(WSGIHandler())
    api = f"{url}/api/lti_consumer/v1"
    details = {
        "issuer": url,
        "client_id": component.lti_1p3_client_id,
        "deployments": "1",
        "login_url": f"{api}/launch/",
        "token_url": f"{api}/token/{component.passport_id}",
        "keys_url": f"{api}/public_keysets/{component.passport_id}",
    }
    print(json.dumps(details), flush=True)
    server.serve_forever()


if __name__ == "__main__":
    serve(*sys.argv[1:])
