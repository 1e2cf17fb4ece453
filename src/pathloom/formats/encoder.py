"""A BERT-family encoder, run by ONNX Runtime: from a folder, or by its name on the Hugging Face hub."""

import os
from collections.abc import Iterator, Sequence
from importlib.util import find_spec
from itertools import accumulate, chain
from pathlib import Path

import numpy as np

from pathloom.engine.extraction.similarity import Encoder
from pathloom.errors import InputError
from pathloom.translation import gettext as _

TOKENIZER_FILE = "tokenizer.json"
# Quantised weights come last, since they make a text's vector depend on the others in its batch.
MODEL_FILES = ("onnx/model.onnx", "model.onnx", "onnx/model_quantized.onnx", "model_quantized.onnx")
MAX_TOKENS = 128  # of a text, or of one window over a long sentence
MAX_WORD_TOKENS = 16
BATCH_TOKENS = 1024  # padding included; this bounds the memory of a pass
MAX_THREADS = 4

_MAX_CHARACTERS = 16 * MAX_TOKENS


def load_encoder(name_or_folder: str | Path) -> Encoder:
    """A model from the hub is downloaded once; from then on nothing reaches the network."""
    if not all(map(find_spec, ("huggingface_hub", "onnxruntime", "tokenizers"))):
        raise InputError(_('The encoder is not installed. In Pathloom’s folder, run: pip install ".[encoder]"'))
    name = str(name_or_folder).strip()
    folder = Path(os.path.expanduser(name))  # noqa: PTH111 (pathlib's raises for an unknown user)
    if name and folder.is_dir():
        tokenizer, model = _in_folder(folder)
    elif isinstance(name_or_folder, Path) or name.startswith((".", "/", "~")) or folder.exists():
        raise InputError(_("The encoder %(name)s is not a folder.") % {"name": name})
    else:
        tokenizer, model = _from_hub(name)
    try:
        return OnnxEncoder(tokenizer, model)
    except Exception as error:  # ONNX Runtime's errors share no narrower base
        message = _("The encoder %(name)s is damaged, or is not a BERT-family model: %(cause)s")
        raise InputError(message % {"name": name, "cause": error}) from error


class OnnxEncoder:
    """A text's vector is the mean of its tokens', as in Sentence-BERT (Reimers and Gurevych, 2019)."""

    def __init__(self, tokenizer: Path, model: Path) -> None:
        import onnxruntime
        import tokenizers

        threads = max(1, min(MAX_THREADS, (os.cpu_count() or 1) // 2))  # the rest serve pages
        tokenizers.set_max_threads(threads)
        editable = tokenizers.Tokenizer.from_file(tokenizer)
        editable.padding = editable.truncation = None
        self._tokenizer = editable.compile()
        marks = self._tokenizer.encode("").ids  # such as [CLS] and [SEP]
        self._opening, self._closing = marks[:1], marks[1:]

        options = onnxruntime.SessionOptions()
        options.intra_op_num_threads, options.inter_op_num_threads = threads, 1
        options.log_severity_level = 4  # errors are raised as well
        options.add_session_config_entry("session.intra_op.allow_spinning", "0")
        onnxruntime.disable_telemetry_events()
        self._session = onnxruntime.InferenceSession(model, options, providers=["CPUExecutionProvider"])
        self._inputs = [each.name for each in self._session.get_inputs()]
        self._output = self._session.get_outputs()[0].name
        _rows, _tokens, self.width = self._forward([self._pieces("a")]).shape

    def embed(self, texts: Sequence[str]) -> np.ndarray:
        """(texts, width), each row of length 1. Only the start of a long text counts."""
        rows = {text: row for row, text in enumerate(dict.fromkeys(texts))}
        vectors = np.zeros((len(rows), self.width), np.float32)
        for row, states in self._states([self._pieces(text)[:MAX_TOKENS] for text in rows]):
            vectors[row] = states.mean(axis=0)
        return _unit(vectors)[[rows[text] for text in texts]]

    def embed_words(self, sentences: Sequence[Sequence[str]]) -> list[np.ndarray]:
        """For each sentence (words, width), each row of length 1. A long sentence is read in windows."""
        # The tokenizer gives no offsets, so each word is cut by itself. One that leaves no token stands as a dash.
        dash = self._pieces("-")
        pieces = {word: self._pieces(word)[:MAX_WORD_TOKENS] or dash for word in set(chain.from_iterable(sentences))}
        windows = [
            (row, first, words)
            for row, sentence in enumerate(sentences)
            for first, words in _windows([pieces[word] for word in sentence])
        ]
        vectors = [np.zeros((len(sentence), self.width), np.float32) for sentence in sentences]
        for place, states in self._states([list(chain.from_iterable(words)) for _row, _first, words in windows]):
            row, first, words = windows[place]
            *starts, end = accumulate(map(len, words), initial=len(self._opening))
            vectors[row][first : first + len(words)] = _unit(np.add.reduceat(states[:end], starts))
        return vectors

    def _pieces(self, text: str) -> list[int]:
        text = text[:_MAX_CHARACTERS].encode(errors="replace").decode()  # a PDF can hold half of a surrogate pair
        return self._tokenizer.encode(text, add_special_tokens=False, encode_special_tokens=True).ids

    def _states(self, texts: list[list[int]]) -> Iterator[tuple[int, np.ndarray]]:
        """Each text's place and its (tokens and marks, width). Like lengths share a batch, so little is padding."""
        order = sorted(range(len(texts)), key=lambda place: -len(texts[place]))
        marks, start = len(self._opening) + len(self._closing), 0
        while start < len(order):
            batch = order[start : start + BATCH_TOKENS // max(1, len(texts[order[start]]) + marks)]
            for place, states in zip(batch, self._forward([texts[place] for place in batch]), strict=True):
                yield place, states[: len(texts[place]) + marks]
            start += len(batch)

    def _forward(self, texts: list[list[int]]) -> np.ndarray:
        marked = [self._opening + text + self._closing for text in texts]
        ids, mask, types = np.zeros((3, len(marked), max(map(len, marked))), np.int64)
        for row, text in enumerate(marked):
            ids[row, : len(text)], mask[row, : len(text)] = text, 1
        given = {"input_ids": ids, "attention_mask": mask, "token_type_ids": types}
        return self._session.run([self._output], {name: given[name] for name in self._inputs})[0]


def _windows(words: list[list[int]]) -> Iterator[tuple[int, list[list[int]]]]:
    first = tokens = 0
    for place, word in enumerate(words):
        if tokens + len(word) > MAX_TOKENS:
            yield first, words[first:place]
            first, tokens = place, 0
        tokens += len(word)
    if words:
        yield first, words[first:]


def _unit(vectors: np.ndarray) -> np.ndarray:
    return vectors / np.maximum(np.linalg.norm(vectors, axis=-1, keepdims=True), 1e-12)


def _in_folder(folder: Path) -> tuple[Path, Path]:
    model = next((folder / file for file in MODEL_FILES if (folder / file).is_file()), None)
    if model is None or not (folder / TOKENIZER_FILE).is_file():
        raise _lacking(str(folder), TOKENIZER_FILE if model else MODEL_FILES[0])
    return folder / TOKENIZER_FILE, model


def _from_hub(name: str) -> tuple[Path, Path]:
    from huggingface_hub import errors, hf_hub_download, try_to_load_from_cache

    def fetch(files: Sequence[str]) -> Path:
        for file in files:
            if isinstance(cached := try_to_load_from_cache(name, file), str):
                return Path(cached)
        for file in files:
            try:
                return Path(hf_hub_download(name, file))
            except errors.RemoteEntryNotFoundError:
                continue
        raise _lacking(name, files[0])

    try:
        return fetch([TOKENIZER_FILE]), fetch(MODEL_FILES)
    except (errors.HFValidationError, errors.RepositoryNotFoundError) as error:
        message = _("The encoder “%(name)s” is neither a folder nor a public model on the Hugging Face hub.")
        raise InputError(message % {"name": name}) from error
    except (OSError, errors.HTTPError) as error:
        message = _(
            "The encoder %(name)s is not on this machine and could not be downloaded. "
            "Check its name and the network, or give a folder that holds it."
        )
        raise InputError(message % {"name": name}) from error


def _lacking(name: str, file: str) -> InputError:
    message = _("The encoder %(name)s has no %(file)s. It needs a tokenizer and a model in ONNX form.")
    return InputError(message % {"name": name, "file": file})
