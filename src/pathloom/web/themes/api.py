"""What other apps use of themes.

`{% include "themes/map.html" with theme=theme %}` draws a map with its table, and shows nothing that is for staff only.
A saved theme's page has `{% slot "theme-actions" saved %}` among its buttons. The themes on offer for a class are
followed by `{% slot "theme-offers" klass themes %}`.
"""

from pathloom.web.themes.designing import designer_of
from pathloom.web.themes.models import SavedTheme
from pathloom.web.themes.saving import save_theme, themes_of

__all__ = ["SavedTheme", "designer_of", "save_theme", "themes_of"]
