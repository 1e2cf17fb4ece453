from django.urls import path

from pathloom.web.sso import views

app_name = "sso"
urlpatterns = [
    path("sign-on/", views.start, name="start"),
    path("sign-on/back/", views.back, name="back"),
    path("sign-on/welcome/", views.welcome, name="welcome"),
    path("account/sign-on/", views.connection, name="connection"),
    path("people/sign-on/<int:identity_id>/disconnect/", views.disconnect, name="disconnect"),
]
