from django.urls import path

from pathloom.web.xapi import views

app_name = "xapi"
urlpatterns = [
    path("record-store/", views.store, name="store"),
    path("classes/<int:class_id>/settings/xapi/", views.export, name="export"),
]
