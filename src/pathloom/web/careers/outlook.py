"""One student's profile set against the site's occupations. Each part is worked out when it is first read."""

from dataclasses import dataclass
from datetime import datetime
from functools import cached_property

from pathloom.engine.careers.gaps import Competitiveness, Gap, competitiveness, key_skills
from pathloom.engine.careers.levels import Levels, skill_levels
from pathloom.engine.careers.occupation import Occupation
from pathloom.engine.careers.ranking import Ranking, rank_careers
from pathloom.web.accounts.api import User
from pathloom.web.careers.directory import Directory, directory
from pathloom.web.careers.goals import goal_of
from pathloom.web.careers.sources import direction_scores
from pathloom.web.profiles.api import Profile, profile_of

LIKED_CAREERS = 3


@dataclass(frozen=True)
class Outlook:
    user: User
    now: datetime
    parts: frozenset[str] | None = None  # of her profile, where somebody else is looking

    @cached_property
    def site(self) -> Directory:
        return directory()

    @cached_property
    def goal(self) -> Occupation | None:
        return goal_of(self.user, self.site)

    @cached_property
    def profile(self) -> Profile:
        profile = profile_of(self.user, self.now)
        return profile if self.parts is None else profile.only(self.parts)

    @cached_property
    def levels(self) -> Levels:
        return skill_levels(self.profile.evidence)

    @cached_property
    def liked_skills(self) -> frozenset[str]:
        """Those that mark out the careers nearest to her interests. None before the questionnaire."""
        if not self.profile.interests:
            return frozenset()
        careers = self.site.careers
        nearest = rank_careers(careers, self.profile.interests, limit=LIKED_CAREERS).careers
        skills = (key_skills(careers, each.occupation.key, {}) for each in nearest if each.rank)
        return frozenset(gap.skill for gaps in skills for gap in gaps if gap.distinctive)

    def standing_for(self, occupation: Occupation) -> Competitiveness:
        return competitiveness(self.site.around(occupation), occupation.key, self.levels)

    def rank(self, *, among: list[str] | None = None, start: int = 0, limit: int = 10) -> Ranking:
        scores, interests = direction_scores(self.user, self.now), self.profile.interests
        return rank_careers(self.site.careers, interests, self.levels, scores, among=among, start=start, limit=limit)


def gaps_of(user: User, now: datetime, *, profile: Profile | None = None) -> tuple[Gap, ...]:
    """Most pressing first; none without a goal that has a profile. Pass her profile if it has been read already."""
    site = directory()
    if (goal := goal_of(user, site)) is None:
        return ()
    levels = skill_levels((profile or profile_of(user, now)).evidence)
    return competitiveness(site.around(goal), goal.key, levels).gaps
