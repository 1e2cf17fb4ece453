from django.contrib.auth.views import LoginView, LogoutView
from django.urls import path

from pathloom.web.accounts import views
from pathloom.web.accounts.confinement import open_to_partners
from pathloom.web.accounts.forms import SignInForm
from pathloom.web.accounts.language import choose_language

app_name = "accounts"
urlpatterns = [
    path("sign-in/", LoginView.as_view(template_name="accounts/sign_in.html", form_class=SignInForm), name="sign_in"),
    path("sign-out/", open_to_partners(LogoutView.as_view()), name="sign_out"),
    path("setup/<str:token>/", views.setup, name="setup"),
    path("password/<int:user_id>/<int:issuer_id>/<str:token>/", views.set_password, name="set_password"),
    path("language/", choose_language, name="language"),
    path("account/", views.profile, name="profile"),
    path("account/password/", views.change_password, name="change_password"),
    path("administration/", views.administration, name="administration"),
    path("people/", views.people, name="people"),
    path("people/new/", views.add_person, name="add_person"),
    path("people/<int:user_id>/", views.edit_person, name="edit_person"),
    path("people/<int:user_id>/password/", views.password_link, name="password_link"),
]
