"""What each web worker runs."""

from importlib import import_module

from django.conf import settings
from django.core.wsgi import get_wsgi_application

from pathloom.web.processes import exit_with_parent

application = get_wsgi_application()
import_module(settings.ROOT_URLCONF)  # now, so that the first student does not wait for it
exit_with_parent()
