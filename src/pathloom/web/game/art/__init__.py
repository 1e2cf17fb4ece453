"""The game's pictures, as inline SVG. Their colours and movement are the classes of game/art.css."""

from pathloom.web.game.art.picture import LOOKS, Picture
from pathloom.web.game.art.portraits import CAST, MOODS, draw_portrait
from pathloom.web.game.art.scene import draw_scene

__all__ = ["CAST", "LOOKS", "MOODS", "Picture", "draw_portrait", "draw_scene"]
