from django.urls import include, path

from pathloom.web.partners.views import companies, home, posts, staff

app_name = "partners"
pages = [
    path("", home.home, name="home"),
    path("companies/<int:company_id>/", companies.company, name="company"),
    path("queue/", staff.queue, name="queue"),
    path("posts/skills/", posts.suggest_skills, name="suggest_skills"),
    path("posts/<int:post_id>/submit/", posts.submit, name="submit_post"),
    path("posts/<int:post_id>/withdraw/", posts.withdraw, name="withdraw_post"),
    path("posts/<int:post_id>/review/", posts.review, name="review_post"),
    path("posts/<int:post_id>/take-down/", posts.take_down, name="take_down"),
]
urlpatterns = [path("partners/", include(pages))]
