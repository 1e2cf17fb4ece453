"""What other apps use of profiles.

A page of My path lies under /path/ and extends "profiles/base.html". "profiles:student" takes an account's id, and
shows staff, her teachers and her adviser what she shares.
"""

from pathloom.web.profiles.joining import Profile, Study, profile_of, register_evidence
from pathloom.web.profiles.own import set_interests, set_ratings, set_topics
from pathloom.web.profiles.sharing import (
    Audience,
    ProfilePart,
    may_see,
    parts_seen,
    register_profile_part,
    set_sharing,
    shared_by,
)
from pathloom.web.profiles.skills import concept_skills, set_concept_skills
from pathloom.web.profiles.tabs import PathTab, register_path_tab

__all__ = [
    "Audience",
    "PathTab",
    "Profile",
    "ProfilePart",
    "Study",
    "concept_skills",
    "may_see",
    "parts_seen",
    "profile_of",
    "register_evidence",
    "register_path_tab",
    "register_profile_part",
    "set_concept_skills",
    "set_interests",
    "set_ratings",
    "set_sharing",
    "set_topics",
    "shared_by",
]
