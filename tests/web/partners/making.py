from django.utils import timezone

from pathloom.web.partners.api import Post, approve_post, company_of, save_post


def news_of(author, title="We have moved", *, approver=None, submit=True):
    post = Post(kind="news", company=company_of(author), title=title, text="Come and see.")
    save_post(post, by=author, now=timezone.now(), submit=submit)
    if approver:
        approve_post(post, by=approver, now=timezone.now())
    return post
