"""What the command line uses of the demo."""

from pathloom.web.demo.lms.joining import serve_lms_at
from pathloom.web.demo.people import demo_class
from pathloom.web.demo.term import build_demo

__all__ = ["build_demo", "demo_class", "serve_lms_at"]
