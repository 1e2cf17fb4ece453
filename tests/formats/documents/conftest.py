import pytest

from pathloom.formats.documents.reading import read_document, read_images


class Read:
    def __init__(self, path):
        self.path = path
        self.document, self.notes = read_document(path, path.name)
        self.blocks = self.document.blocks
        self.texts = [block.text for block in self.blocks]
        self.outline = [(block.kind.value, block.level, block.text) for block in self.blocks]
        self.glossary = [(entry.term, entry.summary) for entry in self.document.glossary]

    def image(self, name):
        return read_images(self.path, self.path.name, [name])[name]


@pytest.fixture
def read(tmp_path):
    def read(name, data):
        (tmp_path / name).write_bytes(data if isinstance(data, bytes) else data.encode())
        return Read(tmp_path / name)

    return read
