from django.apps import AppConfig
from django.utils.translation import pgettext_lazy

from pathloom.web.ui.api import register_slot


class ReviewsConfig(AppConfig):
    name = "pathloom.web.reviews"

    def ready(self) -> None:
        from pathloom.web.classes.api import STAFF, Tab, class_moved, register_tab
        from pathloom.web.learning.api import register_due, register_quota
        from pathloom.web.reviews.assigning import follow_regrade
        from pathloom.web.reviews.doing import tasks_owed
        from pathloom.web.reviews.views import reviews_due, student_card, today_cards

        register_tab(Tab(pgettext_lazy("practise again", "Review"), "reviews:list", "repeat", STAFF, 35))
        register_slot("today", today_cards)
        register_slot("student-page", student_card, 10)
        register_due(reviews_due)
        register_quota("review", tasks_owed)
        class_moved.connect(follow_regrade)
