from django.urls import include, path

from pathloom.web.reviews import views

app_name = "reviews"
in_class = [
    path("review/", views.review_list, name="list"),
    path("review/new/", views.new_review, name="new"),
    path("review/<int:review_id>/", views.review, name="review"),
    path("review/<int:review_id>/again/", views.again, name="again"),
    path("review/<int:review_id>/edit/", views.edit, name="edit"),
    path("review/<int:review_id>/withdraw/", views.set_withdrawn, {"withdrawn": True}, name="withdraw"),
    path("review/<int:review_id>/restore/", views.set_withdrawn, {"withdrawn": False}, name="restore"),
    path("today/review/<int:review_id>/", views.start, name="start"),
]
urlpatterns = [path("classes/<int:class_id>/", include(in_class))]
