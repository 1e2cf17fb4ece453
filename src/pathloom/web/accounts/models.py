import unicodedata
from typing import Any

from django.contrib.auth.base_user import AbstractBaseUser, BaseUserManager
from django.db import models
from django.utils import timezone
from django.utils.translation import gettext_lazy as _


def tidy_username(typed: str) -> str:
    """Phones capitalise and add spaces, so neither tells two people apart."""
    return unicodedata.normalize("NFKC", typed).strip().lower()


class Users(BaseUserManager["User"]):
    def get_by_natural_key(self, username: str | None) -> "User":
        return self.get(username=tidy_username(username or ""))


class User(AbstractBaseUser):
    """A person. Being a student or an assistant is a matter of each class."""

    username = models.CharField(_("username"), max_length=254, unique=True)
    name = models.CharField(_("full name"), max_length=200)
    email = models.EmailField(_("email (optional)"), blank=True)
    is_active = models.BooleanField(_("can sign in"), default=True)
    is_teacher = models.BooleanField(_("teacher: makes courses and classes"), default=False)
    is_staff_member = models.BooleanField(_("staff: keeps students' records and assigns advisers"), default=False)
    is_adviser = models.BooleanField(_("adviser: sees the students who are assigned to her"), default=False)
    is_admin = models.BooleanField(_("administrator: manages people"), default=False)
    is_partner = models.BooleanField(default=False)  # a company's member, who has no other role
    self_registered = models.BooleanField(default=False)  # so nobody has vouched for her username or her name
    language = models.CharField(max_length=20, blank=True)  # of the interface; empty: her browser's
    course_language = models.CharField(max_length=20, blank=True)  # empty: each course's own
    joined = models.DateTimeField(default=timezone.now)

    objects = Users()

    USERNAME_FIELD = "username"

    class Meta:
        ordering = ["name", "pk"]

    def __str__(self) -> str:
        return self.name

    @property
    def has_no_office(self) -> bool:
        """A student, that is, or a class's assistant."""
        return not (self.is_teacher or self.is_staff_member or self.is_adviser or self.is_admin or self.is_partner)

    @classmethod
    def normalize_username(cls, username: Any) -> Any:
        return tidy_username(username) if isinstance(username, str) else username
