"""The game's pictures. A page that shows them links game/art.css."""

from django import template

from pathloom.web.game.art import draw_portrait, draw_scene

register = template.Library()
register.simple_tag(draw_scene, name="company_scene")
register.simple_tag(draw_portrait, name="portrait")
