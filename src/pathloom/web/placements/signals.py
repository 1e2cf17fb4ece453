from django.dispatch import Signal

# With `placement`, inside the transaction in which one of its places, or all, ended before the work did.
places_left = Signal()
