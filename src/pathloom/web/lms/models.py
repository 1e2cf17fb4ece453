from urllib.parse import urlsplit
from uuid import uuid4

from django.db import models
from django.utils.translation import gettext_lazy as _

from pathloom.web.accounts.api import User
from pathloom.web.classes.api import Class, Role, Section


def origin_of(url: str) -> str:
    parts = urlsplit(url)
    return f"{parts.scheme}://{parts.netloc}".lower()


class ToolKey(models.Model):
    """What this site signs with. There is one row."""

    private = models.TextField()  # both PEM
    public = models.TextField()


class Platform(models.Model):
    """One registration of this site in an LMS."""

    name = models.CharField(_("name"), max_length=100)
    issuer = models.CharField(_("issuer (platform ID)"), max_length=255)
    client_id = models.CharField(_("client ID"), max_length=255)
    deployments = models.TextField(_("deployment IDs"), blank=True)  # one a line; empty admits any
    login_url = models.CharField(_("authentication request URL"), max_length=500)
    token_url = models.CharField(_("access token URL"), max_length=500)
    keys_url = models.CharField(_("public keyset URL"), max_length=500)
    audience = models.CharField(_("audience of token requests"), max_length=500, blank=True)
    frame_origins = models.TextField(_("other addresses of the LMS"), blank=True)  # one a line
    active = models.BooleanField(_("people can come in from this LMS"), default=True)
    makes_teachers = models.BooleanField(_("its instructors may make courses and classes"), default=True)
    trusts_numbers = models.BooleanField(_("its student numbers are usernames here"), default=False)
    keys = models.JSONField(default=list)  # its public keys, as last fetched
    keys_fetched = models.DateTimeField(null=True)
    last_launch = models.DateTimeField(null=True)

    class Meta:
        ordering = ["name", "pk"]
        constraints = [models.UniqueConstraint(fields=["issuer", "client_id"], name="one_platform_per_client")]

    @property
    def origins(self) -> list[str]:
        """The sites that may show Pathloom in a frame."""
        return sorted({origin_of(url) for url in (self.issuer, self.login_url, *self.frame_origins.split())})


class Invitation(models.Model):
    """Lets one LMS register itself."""

    key = models.UUIDField(default=uuid4, unique=True)
    by = models.ForeignKey(User, models.CASCADE, related_name="+")
    expires = models.DateTimeField()


class Context(models.Model):
    """An LMS course that feeds a class. Its class never changes: linking it to another makes a new row."""

    platform = models.ForeignKey(Platform, models.CASCADE, related_name="contexts")
    deployment = models.CharField(max_length=255)
    key = models.CharField(max_length=255)  # the LMS's id of the course
    title = models.CharField(max_length=200)
    klass = models.ForeignKey(Class, models.CASCADE, related_name="lms_contexts")
    section = models.ForeignKey(Section, models.SET_NULL, null=True, related_name="+")  # for its new students
    linked = models.DateTimeField()
    roster_url = models.TextField(blank=True)  # these three come from its own launches alone
    columns_url = models.TextField(blank=True)
    grade_scopes = models.JSONField(default=list)

    class Meta:
        ordering = ["title", "pk"]
        constraints = [models.UniqueConstraint(fields=["platform", "deployment", "key"], name="one_class_per_context")]


class Identity(models.Model):
    """Who an LMS's user is here. It is the issuer's, so that it outlasts a registration. A person may have several."""

    issuer = models.CharField(max_length=255)
    subject = models.CharField(max_length=255)  # `sub` in a launch, and `user_id` in a roster
    user = models.ForeignKey(User, models.CASCADE, related_name="lms_identities")
    number = models.CharField(max_length=254, blank=True)  # her student number, as the LMS gives it
    first_launch = models.DateTimeField(null=True)
    has_taught = models.BooleanField(default=False)  # she has launched as an instructor, and was made a teacher

    class Meta:
        constraints = [models.UniqueConstraint(fields=["issuer", "subject"], name="one_person_per_subject")]


class Membership(models.Model):
    """Her place in an LMS course, as the LMS last told it."""

    context = models.ForeignKey(Context, models.CASCADE, related_name="memberships")
    identity = models.ForeignKey(Identity, models.CASCADE, related_name="memberships")
    role = models.CharField(max_length=10, choices=Role)
    left = models.DateTimeField(null=True)  # equals her enrolment's `dropped`, if that is why she was dropped

    class Meta:
        constraints = [models.UniqueConstraint(fields=["context", "identity"], name="one_membership_per_identity")]


class Launch(models.Model):
    """A verified launch, kept for longer than its state is valid, so that its nonce works once."""

    id = models.UUIDField(primary_key=True, default=uuid4)
    nonce = models.CharField(max_length=64, unique=True)
    platform = models.ForeignKey(Platform, models.CASCADE, related_name="+")
    browser = models.CharField(max_length=64)  # a digest of the cookie of the browser that began it
    partitioned = models.BooleanField()  # it is in a frame of another site
    message = models.JSONField()
    user = models.ForeignKey(User, models.CASCADE, null=True, related_name="+")  # set once, as it signs her in
    at = models.DateTimeField(db_index=True)
