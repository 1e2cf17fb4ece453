from tests.web.imports.uploading import imported, previewed
from tests.web.routing import ANY_TEACHER, TEACHER, Route, in_class

upload = in_class(lambda school: [previewed(school).pk])


def for_new_class(school):
    return [previewed(school, class_name="Last year").pk]


ROUTES = {
    "imports:class_logs": Route(TEACHER, in_class()),
    "imports:upload": Route(TEACHER, upload),
    "imports:columns": Route(TEACHER, upload),
    "imports:cancel": Route(TEACHER, upload, post={}),
    "imports:undo": Route(TEACHER, in_class(lambda school: [imported(school).pk])),
    "imports:new_class": Route(ANY_TEACHER),
    "imports:new_class_upload": Route(TEACHER, for_new_class),
    "imports:new_class_columns": Route(TEACHER, for_new_class),
    "imports:new_class_cancel": Route(TEACHER, for_new_class, post={}),
}
