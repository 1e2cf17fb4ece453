from django.core import signing

from tests.web.routing import ANY_TEACHER, ANYBODY, MEMBERS, SIGNED_IN, STAFF, TEACHER, Route, in_class

student = in_class(lambda school: [school.student.pk])
section = in_class(lambda school: [school.student.section_id])


def emptied_class(school):
    school.other_class.enrolments.filter(role="student").update(role="assistant")
    return [school.other_class.pk]


ROUTES = {
    "classes:start": Route(ANYBODY - {"anonymous"}),
    "classes:list": Route(SIGNED_IN),
    "classes:new": Route(ANY_TEACHER),
    "classes:find_code": Route(ANYBODY),
    "classes:join": Route(ANYBODY, lambda school: [school.klass.join_code]),
    "classes:home": Route(MEMBERS, in_class()),
    "classes:roster": Route(STAFF, in_class()),
    "classes:invite": Route(STAFF, in_class()),
    "classes:new_code": Route(TEACHER, in_class(), post={}),
    "classes:upload_roster": Route(TEACHER, in_class()),
    "classes:confirm_roster": Route(TEACHER, in_class(), post=lambda _: {"entries": signing.dumps([], salt="roster")}),
    "classes:sign_in_links": Route(TEACHER, in_class()),
    "classes:new_member": Route(TEACHER, in_class()),
    "classes:member": Route(TEACHER, student),
    "classes:drop": Route(TEACHER, student, post={}),
    "classes:add_again": Route(TEACHER, student, post={}),
    "classes:password_link": Route(TEACHER, student, post={}),
    "classes:new_section": Route(TEACHER, in_class()),
    "classes:section": Route(TEACHER, section),
    "classes:remove_section": Route(TEACHER, section, post={}),
    "classes:settings": Route(TEACHER, in_class()),
    "classes:dates": Route(TEACHER, in_class()),
    "classes:tutoring": Route(TEACHER, in_class()),
    "classes:copy": Route(TEACHER, in_class()),
    "classes:archive": Route(TEACHER, in_class(), post={}),
    "classes:delete": Route(frozenset({"other_teacher"}), emptied_class, post={}),
    "classes:reopen": Route(TEACHER, in_class(), post={}),
}
