from django.urls import path

from pathloom.web.privacy import views

app_name = "privacy"
urlpatterns = [
    path("account/data/", views.mine, name="mine"),
    path("privacy/", views.office, name="office"),
    path("privacy/people/<int:user_id>/", views.person, name="person"),
    path("privacy/retention/", views.retention, name="retention"),
    path("privacy/inventory/", views.data_inventory, name="inventory"),
]
