from typing import Any, Self, TypeVar

from django.db import models
from django.db.models import Q
from django.utils.translation import gettext
from django.utils.translation import gettext_lazy as _

from pathloom.web.accounts.api import User


class Standing(models.TextChoices):
    PENDING = "pending", _("Waiting for approval")
    APPROVED = "approved", _("Approved")
    REFUSED = "refused", _("Not approved")
    SUSPENDED = "suspended", _("Suspended")


DETAILS = ("name", "sector", "about", "website")  # what a company says of itself in public


class Company(models.Model):
    name = models.CharField(_("company name"), max_length=120)
    sector = models.CharField(_("line of business"), max_length=120, blank=True)
    about = models.TextField(_("about the company"), max_length=2000, blank=True)
    website = models.URLField(_("website"), blank=True)
    standing = models.CharField(max_length=10, choices=Standing, default=Standing.PENDING)
    reason = models.TextField(blank=True)  # for a suspension, or a refusal of the company or of its changes
    changes = models.JSONField(default=dict)  # to an approved company's DETAILS; unseen until staff approve them
    revision = models.PositiveIntegerField(default=0)  # staff approve the one that they read
    self_registered = models.BooleanField(default=False)  # so nobody has checked who is behind it
    fictional = models.BooleanField(default=False)
    registered = models.DateTimeField()

    class Meta:
        ordering = ["name", "pk"]

    def __str__(self) -> str:
        return gettext("%(name)s (fictional)") % {"name": self.name} if self.fictional else self.name

    @property
    def is_approved(self) -> bool:
        return self.standing == Standing.APPROVED

    @property
    def awaits_decision(self) -> bool:
        return self.standing == Standing.PENDING or (self.is_approved and bool(self.changes))


class Member(models.Model):
    user = models.OneToOneField(User, models.CASCADE, primary_key=True, related_name="membership")
    company = models.ForeignKey(Company, models.CASCADE, related_name="members")
    job_title = models.CharField(_("job title"), max_length=120, blank=True)
    is_owner = models.BooleanField(_("manages the company's details and members"), default=False)


class Invitation(models.Model):
    """A link that makes one member. It is deleted when it is used, or when its maker stops being an owner."""

    company = models.ForeignKey(Company, models.CASCADE, related_name="invitations")
    inviter = models.ForeignKey(User, models.CASCADE, related_name="+")  # an owner, or one of staff
    is_owner = models.BooleanField(default=False)
    email = models.EmailField(_("work email"))
    digest = models.CharField(max_length=64, unique=True)  # of the link's token
    expires = models.DateTimeField()

    class Meta:
        ordering = ["pk"]
        constraints = [models.UniqueConstraint(fields=["company", "email"], name="one_link_for_each_colleague")]


class Door(models.Model):
    """Public registration. There is one row at most, and registrations queue on its lock."""

    is_open = models.BooleanField(_("companies may register themselves"), default=False)


class Knock(models.Model):
    """A try at registering, kept for as long as it counts towards a limit."""

    address = models.CharField(max_length=64)  # a keyed hash of the network address
    at = models.DateTimeField(db_index=True)
    registered = models.BooleanField(default=False)


class Review(models.TextChoices):
    DRAFT = "draft", _("Draft")
    PENDING = "pending", _("Waiting for approval")
    APPROVED = "approved", _("Published")
    REFUSED = "refused", _("Not approved")
    WITHDRAWN = "withdrawn", _("Withdrawn")


NEWS = "news"  # a kind of post
AnyPost = TypeVar("AnyPost", bound="Post")


class Posts(models.QuerySet[AnyPost]):
    def published(self) -> Self:
        """A suspended company's are not."""
        return self.filter(Q(company=None) | Q(company__standing=Standing.APPROVED), review=Review.APPROVED)

    def waiting(self) -> Self:
        """For staff's decision. A suspended company's wait until it is reinstated."""
        return self.filter(Q(company=None) | Q(company__standing=Standing.APPROVED), review=Review.PENDING)

    def managed_by(self, user: User) -> Self:
        """An approved company's members manage its posts. The university's are staff's, and their author's."""
        if user.is_partner:
            return self.filter(company__members__user=user, company__standing=Standing.APPROVED)
        if user.is_staff_member:
            return self.filter(company=None)
        return self.filter(company=None, author=user) if user.is_teacher else self.none()


class Post(models.Model):
    """Anything that staff approve before others see it. News is a plain post, and other kinds inherit from it."""

    kind = models.CharField(max_length=12)  # the key of a PostKind
    company = models.ForeignKey(Company, models.CASCADE, null=True, related_name="posts")  # none: the university's
    author = models.ForeignKey(User, models.SET_NULL, null=True, related_name="+")
    title = models.CharField(_("title"), max_length=160)
    approved_title = models.CharField(max_length=160, blank=True)  # for those who knew it before it was hidden
    text = models.TextField(_("description"), max_length=8000)
    skills = models.JSONField(default=list)  # ids of the careers' vocabulary, most important first
    review = models.CharField(max_length=10, choices=Review, default=Review.DRAFT)
    reason = models.TextField(blank=True)  # why staff refused it or took it down; kept until they approve it
    revision = models.PositiveIntegerField(default=0)  # staff approve the one that they read
    created = models.DateTimeField()
    published = models.DateTimeField(null=True)  # first

    objects: Any = Posts.as_manager()

    class Meta:
        ordering = ["-created", "-pk"]

    @property
    def owner_name(self) -> str:
        return str(self.company) if self.company else gettext("The university")

    @property
    def is_published(self) -> bool:
        return self.review == Review.APPROVED and (self.company is None or self.company.is_approved)
