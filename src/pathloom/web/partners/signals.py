"""Each is sent inside the change's transaction, with `by` and `now`."""

from django.dispatch import Signal

standing_changed = Signal()  # with `company`
post_withdrawn = Signal()  # with `post`, a plain Post: its managers or staff took it down
post_published = Signal()  # with `post`, a plain Post: for the first time, or again
