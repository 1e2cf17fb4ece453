import io
import re
from pathlib import Path

import pytest
from PIL import Image


@pytest.fixture
def png():
    buffer = io.BytesIO()
    Image.new("RGB", (2, 2)).save(buffer, "PNG")
    return buffer.getvalue()


@pytest.fixture
def documented():
    """The files of the example course in the format's own page."""
    page = (Path(__file__).parents[3] / "docs" / "course-folders.md").read_text(encoding="utf-8")
    sections = {"course.yaml": "course.yaml", "tasks/all.yaml": "Tasks", "resources.yaml": "resources.yaml"}
    return {
        path: re.search(rf"## {title}\n\n```yaml\n(.*?)```", page, re.DOTALL)[1] for path, title in sections.items()
    }


@pytest.fixture
def make_folder(tmp_path_factory):
    def make(files):
        folder = tmp_path_factory.mktemp("course")
        for path, content in files.items():
            (folder / path).parent.mkdir(parents=True, exist_ok=True)
            (folder / path).write_bytes(content.encode() if isinstance(content, str) else content)
        return folder

    return make
