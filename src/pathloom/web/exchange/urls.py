from django.urls import include, path

from pathloom.web.exchange.views import bookings, lists, posts

app_name = "exchange"
pages = [
    path("", lists.lists, name="lists"),
    path("new/", posts.new, name="new"),
    path("<int:offer_id>/", posts.offer_page, name="offer"),
    path("<int:post_id>/edit/", posts.edit, name="edit"),
    path("needs/<int:need_id>/", posts.need_page, name="need"),
    path("bookings/<int:booking_id>/", bookings.booking_page, name="booking"),
]
urlpatterns = [path("partners/offers/", include(pages))]
