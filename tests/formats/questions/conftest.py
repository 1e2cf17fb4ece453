import io
import zipfile

import pytest
from PIL import Image

from pathloom.formats.questions.reading import read_questions


@pytest.fixture
def read(tmp_path):
    """Reads text, bytes, or a dictionary of a zip's files. Like an upload, the file on disk has no suffix."""

    def read(name, content):
        path = tmp_path / "upload"
        if isinstance(content, dict):
            with zipfile.ZipFile(path, "w", zipfile.ZIP_DEFLATED) as archive:
                for member, data in content.items():
                    archive.writestr(member, data)
        else:
            path.write_bytes(content.encode() if isinstance(content, str) else content)
        return read_questions(path, name)

    return read


@pytest.fixture
def png():
    def png(colour="red"):
        buffer = io.BytesIO()
        Image.new("RGB", (2, 2), colour).save(buffer, "PNG")
        return buffer.getvalue()

    return png
