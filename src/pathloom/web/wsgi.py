"""What each web worker runs."""

import gc
from importlib import import_module

from django.conf import settings
from django.core.wsgi import get_wsgi_application

from pathloom.web.processes import exit_with_parent
from pathloom.web.queueing import queued

site = get_wsgi_application()
application = queued(site)
import_module(settings.ROOT_URLCONF)  # now, so that the first student does not wait for it
exit_with_parent()
gc.freeze()
gc.set_threshold(50_000)  # at the default of 700, reading a large class spends half of its time in collections
