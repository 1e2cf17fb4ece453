"""A mock of Moodle's roster and gradebook services, as strict as its source."""

from datetime import datetime
from itertools import count

from tests.web.lms.platform import AGS, LEARNER, NRPS, MockPlatform

COLUMN, COLUMNS = (f"application/vnd.ims.lis.v2.{name}+json" for name in ("lineitem", "lineitemcontainer"))


def member(subject, role=LEARNER, **more):
    return {"user_id": subject, "name": subject.title(), "roles": [role], "status": "Active", **more}


class Moodle(MockPlatform):
    """`trouble` is called with each service call and its answer, once it has taken effect, and may replace it."""

    page_size = 2

    def __init__(self):
        super().__init__()
        self.members, self.columns, self.cells, self.ungradable = {}, {}, {}, set()
        self.ids, self.trouble = count(1), lambda call: None
        self.routes |= {"mod": self.troubled(self.roster), "columns": self.troubled(self.gradebook)}

    def roster_url(self, course):
        return f"{self.url}/mod/lti/services.php/CourseSection/{course}/bindings/1/memberships"

    def troubled(self, handler):
        def answer(call):
            given = handler(call)
            return self.trouble(call) or given

        return answer

    def book(self, course="course-1"):
        """Each column's label, with its scores by user."""
        return {
            column["label"]: {user: cell[0] for (item, user), cell in self.cells.items() if item == key}
            for key, (its_course, column) in self.columns.items()
            if its_course == course
        }

    def scores_posted(self):
        return [call.json for call in self.calls if call.path.endswith("/scores")]

    def add_column(self, course, **fields):
        key = str(next(self.ids))
        self.columns[key] = course, {**fields, "id": f"{self.url}/columns/{course}/lineitems/{key}/lineitem?type_id=1"}
        return self.columns[key][1]

    def paged(self, call, rows):
        start = int(call.query.get("from", 0))
        end = start + self.page_size
        links = f'<{self.url}{call.path}?type_id=1&from=0>; rel="first"'
        links += f', <{self.url}{call.path}?type_id=1&from={end}>; rel="next"' if end < len(rows) else ""
        return rows[start:end], {"Link": links}

    def roster(self, call):
        if NRPS + "scope/contextmembership.readonly" not in self.scopes_of(call):
            return 401, None
        if call.headers["Accept"] != "application/vnd.ims.lti-nrps.v2.membershipcontainer+json":
            return 400, None
        course = call.path.split("/")[5]
        members, headers = self.paged(call, self.members.get(course, []))
        return 200, {"context": {"id": course}, "members": members}, headers

    def gradebook(self, call):
        course, _lineitems, *rest = call.path.split("/")[2:]
        scopes = {scope.removeprefix(AGS + "scope/") for scope in self.scopes_of(call)}
        if call.query.get("type_id") != "1":
            return 401, None
        if rest:
            is_there = rest[1:] == ["lineitem", "scores"] and self.columns.get(rest[0], [None])[0] == course
            return (401, None) if "score" not in scopes else self.score(call, rest[0]) if is_there else (404, None)
        if call.method == "GET":
            if not scopes & {"lineitem", "lineitem.readonly"} or call.headers["Accept"] != COLUMNS:
                return 401, None
            return 200, *self.paged(call, [column for its, column in self.columns.values() if its == course])
        if "lineitem" not in scopes:
            return 401, None
        if call.headers["Content-Type"] != COLUMN or not {"label", "scoreMaximum"} <= call.json.keys():
            return 400, None
        return 201, self.add_column(course, **call.json)  # with no look for one like it

    def score(self, call, item):
        score = call.json
        is_whole = {"userId", "timestamp", "gradingProgress", "activityProgress"} <= score.keys()
        if call.headers["Content-Type"] != "application/vnd.ims.lis.v1.score+json" or not is_whole:
            return 400, None
        if score["userId"] in self.ungradable:
            return 400, {"reason": "Incorrect score received"}
        second = int(datetime.fromisoformat(score["timestamp"]).timestamp())
        if self.cells.get((item, score["userId"]), (None, 0))[1] >= second:
            return 409, {"reason": "Refusing score with an earlier timestamp"}
        given = score.get("scoreGiven") if score["gradingProgress"] == "FullyGraded" else None
        scale = self.columns[item][1]["scoreMaximum"] / score.get("scoreMaximum", 1)
        self.cells[item, score["userId"]] = None if given is None else given * scale, second
        return 200, None
