from django import template

from pathloom.web.reading.cards import card_of

register = template.Library()
register.simple_tag(card_of)
