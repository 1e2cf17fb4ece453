from django import template

from pathloom.web.reading.cards import card_of, edits_course

register = template.Library()
register.simple_tag(card_of)
register.filter(edits_course)
