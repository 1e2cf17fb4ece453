from django.urls import URLPattern, URLResolver, include, path

from pathloom.web.partners.views import companies, entry, home, news, people, posts, staff

app_name = "partners"
of_company = [
    path("", companies.company, name="company"),
    path("edit/", companies.edit, name="edit_company"),
    path("suspend/", staff.suspend, name="suspend"),
    path("reinstate/", staff.reinstate, name="reinstate"),
    path("delete/", staff.delete, name="delete_company"),
    path("invite/", people.invite, name="invite"),
    path("invitations/<int:invitation_id>/revoke/", people.revoke, name="revoke"),
    path("members/<int:user_id>/", people.change_member, name="change_member"),
]
pages: list[URLPattern | URLResolver] = [
    path("", home.home, name="home"),
    path("register/", entry.register, name="register"),
    path("registration/", entry.door, name="door"),
    path("join/<str:token>/", entry.join, name="join"),
    path("standing/", entry.standing, name="standing"),
    path("companies/", companies.companies, name="companies"),
    path("companies/new/", staff.add, name="add_company"),
    path("companies/<int:company_id>/", include(of_company)),
    path("news/", news.all_news, name="all_news"),
    path("news/new/", news.write, name="write_news"),
    path("news/<int:post_id>/", news.page, name="news"),
    path("news/<int:post_id>/edit/", news.write, name="edit_news"),
    path("queue/", staff.queue, name="queue"),
    path("queue/companies/<int:company_id>/", staff.review, name="review_company"),
    path("queue/posts/<int:post_id>/", posts.review, name="review_post"),
    path("posts/skills/", posts.suggest_skills, name="suggest_skills"),
    path("posts/<int:post_id>/submit/", posts.submit, name="submit_post"),
    path("posts/<int:post_id>/withdraw/", posts.withdraw, name="withdraw_post"),
    path("posts/<int:post_id>/delete/", posts.discard, name="discard_post"),
    path("posts/<int:post_id>/take-down/", posts.take_down, name="take_down"),
]
urlpatterns = [path("partners/", include(pages))]
