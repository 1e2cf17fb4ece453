from django.urls import path

from pathloom.web.notices import views

app_name = "notices"
urlpatterns = [
    path("notices/", views.inbox, name="inbox"),
    path("outbox/", views.outbox, name="outbox"),
]
