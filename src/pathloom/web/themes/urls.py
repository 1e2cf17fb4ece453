from django.urls import path

from pathloom.web.themes.views import designer, editor, saved

app_name = "themes"

urlpatterns = [
    path("themes/", designer.start, name="list"),
    path("themes/look/", designer.look, name="look"),
    path("themes/<int:theme_id>/", saved.theme, name="theme"),
    path("themes/<int:theme_id>/edit/", editor.edit, name="edit"),
    path("themes/<int:theme_id>/plan/", saved.plan, name="plan"),
]
