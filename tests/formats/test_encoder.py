import sys
from pathlib import Path

import numpy as np
import pytest

from pathloom.errors import InputError
from pathloom.formats.encoder import load_encoder

MODEL = "Xenova/all-MiniLM-L6-v2"


@pytest.fixture
def offline(monkeypatch):
    constants = pytest.importorskip("huggingface_hub.constants")
    monkeypatch.setattr(constants, "HF_HUB_OFFLINE", True)


@pytest.fixture
def folder(encoder, tmp_path):
    from huggingface_hub import try_to_load_from_cache

    for file in ("tokenizer.json", "onnx/model.onnx"):
        (tmp_path / Path(file).name).symlink_to(try_to_load_from_cache(MODEL, file))
    return tmp_path


def test_a_paraphrase_is_nearer_than_another_topic(encoder):
    first, paraphrase, other = encoder.embed(["The firm made a profit.", "The company earned money.", "Cells divide."])
    assert first @ paraphrase > first @ other + 0.4


def test_a_vector_does_not_depend_on_its_batch(encoder):
    texts = ["acid", "A much longer sentence, which the short ones are padded to match.", "", "acid", "细胞 \ud800"]
    together = encoder.embed(texts)
    np.testing.assert_allclose(together, [encoder.embed([text])[0] for text in texts], atol=1e-4)
    np.testing.assert_allclose(np.linalg.norm(together, axis=1), 1, atol=1e-5)


def test_only_the_start_of_a_long_text_counts(encoder):
    first, second = encoder.embed(["cell " * 200 + "wall", "cell " * 200_000])
    np.testing.assert_allclose(first, second, atol=1e-4)


def test_a_word_is_read_in_its_context(encoder):
    texts = ["photosynthesising cells divide by mitosis", "living cells have a membrane", "spreadsheet cells hold sums"]
    first, second, third = (words[1] for words in encoder.embed_words([text.split() for text in texts]))
    assert min(first @ second, first @ third) > 0.5
    assert first @ second > first @ third


def test_every_word_has_a_vector_however_long_or_odd_the_sentence(encoder):
    vectors = encoder.embed_words([[], ["\u200b", "x-" * 500, "[SEP]"], ["word"] * 600])
    assert [each.shape for each in vectors] == [(0, 384), (3, 384), (600, 384)]
    np.testing.assert_allclose(np.linalg.norm(np.concatenate(vectors), axis=1), 1, atol=1e-5)
    assert encoder.embed([]).shape == (0, 384)


def test_a_model_downloaded_before_loads_offline(encoder, offline):
    np.testing.assert_allclose(load_encoder(MODEL).embed(["acid"]), encoder.embed(["acid"]), atol=1e-5)


def test_a_model_loads_from_a_folder(encoder, folder):
    np.testing.assert_allclose(load_encoder(str(folder)).embed(["acid"]), encoder.embed(["acid"]), atol=1e-5)


@pytest.mark.parametrize("file", ["tokenizer.json", "model.onnx"])
def test_a_missing_or_damaged_file_is_named(folder, file):
    (folder / file).unlink()
    with pytest.raises(InputError, match=f"has no .*{file}"):
        load_encoder(folder)
    (folder / file).write_text("version https://git-lfs.github.com/spec/v1")
    with pytest.raises(InputError, match="is damaged"):
        load_encoder(folder)


@pytest.mark.parametrize(
    ("name", "cause"),
    [("nobody/nothing", "could not be downloaded"), ("./absent", "not a folder"), ("not a name", "neither a folder")],
)
def test_a_model_that_is_not_there_is_refused_with_the_cause(offline, name, cause):
    with pytest.raises(InputError, match=cause):
        load_encoder(name)


def test_without_the_extra_the_message_says_how_to_install_it(monkeypatch):
    monkeypatch.setitem(sys.modules, "onnxruntime", None)
    with pytest.raises(InputError, match=r"pip install \"\.\[encoder\]\""):
        load_encoder(MODEL)
