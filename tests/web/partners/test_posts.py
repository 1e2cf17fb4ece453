from django.http import QueryDict
from django.urls import reverse

from pathloom.web.audit.models import Entry
from pathloom.web.partners.api import Post, PostForm
from tests.web.partners.making import news_of
from tests.web.school import client_of

NEWS = {"title": "Open day", "text": "Come <script>early</script>."}


def url(name, *arguments):
    return reverse(f"partners:{name}", args=arguments)


def test_news_is_seen_only_in_the_words_that_staff_approved(school):
    owner, staff, student = map(client_of, (school.partner, school.staff, school.student))
    for _click in range(2):
        owner.post(url("write_news"), NEWS | {"draft": ""})
    post = Post.objects.get()
    page = url("news", post.pk)

    def is_seen():
        listed = "Open day" in student.get(url("home")).text
        assert listed == (client_of(school.rival_partner).get(page).status_code == 200)
        return listed

    def decide(decision, revision, reason=""):
        data = {"decision": decision, "revision": revision, "reason": reason}
        return staff.post(url("review_post", post.pk), data, follow=True).text

    assert staff.get(page).status_code == 404 and "Open day" in owner.get(url("home")).text
    owner.post(url("submit_post", post.pk))
    assert "2 requests are waiting" in staff.get(url("home")).text and not is_seen()  # with the pending company
    owner.post(url("edit_news", post.pk), NEWS | {"text": "Other <script>words"})
    assert "changed while you were reading" in decide("approve", 2) and not is_seen()
    decide("approve", 3)
    assert is_seen() and "Other &lt;script&gt;words" in student.get(page).text

    owner.post(url("edit_news", post.pk), NEWS | {"text": "Other <script>words"})
    assert is_seen()
    owner.post(url("edit_news", post.pk), NEWS)
    assert not is_seen()
    decide("refuse", 4, "Give the date.")
    assert "Give the date." in owner.get(page).text
    assert owner.post(url("discard_post", post.pk)).status_code == 400
    owner.post(url("submit_post", post.pk))
    decide("approve", 5)
    owner.post(url("withdraw_post", post.pk))
    assert not is_seen()
    actions = [each.action for each in Entry.objects.exclude(action="access.listed").order_by("pk")]
    assert actions == ["post.approved", "post.refused", "post.approved", "post.withdrawn"]


def test_the_universitys_post_needs_approval_only_after_it_was_taken_down(school):
    post, teacher = news_of(school.teacher.user), client_of(school.teacher)
    assert post.is_published and client_of(school.other_teacher).get(url("edit_news", post.pk)).status_code == 404
    client_of(school.staff).post(url("take_down", post.pk), {"reason": "Wrong room."})
    teacher.post(url("submit_post", post.pk))
    assert Post.objects.waiting().get() == post
    draft = news_of(school.teacher.user, submit=False)
    teacher.post(url("discard_post", draft.pk))
    assert Post.objects.get() == post


def test_without_a_script_the_form_suggests_skills_and_asks_again():
    data = QueryDict("title=Launch&text=Plan our marketing and pricing.")
    first = PostForm(data)
    assert "suggested by your text" in first.errors["skills"][0]
    second = PostForm(first.data)
    assert second.is_valid() and "2.C.1.d" in second.cleaned_data["skills"]
    assert PostForm(QueryDict("title=Hm&text=Hm")).errors["skills"] == ["Choose at least one skill."]
