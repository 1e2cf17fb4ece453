"""What other apps use of themes.

`{% include "themes/map.html" with theme=theme %}` draws a map with its table, and shows nothing that is for staff only.
A saved theme's page has `{% slot "theme-actions" saved %}` among its buttons,
and `{% slot "theme-cards" saved %}` below them.
"""

from pathloom.web.themes.models import SavedTheme
from pathloom.web.themes.saving import save_theme, themes_of

__all__ = ["SavedTheme", "save_theme", "themes_of"]
