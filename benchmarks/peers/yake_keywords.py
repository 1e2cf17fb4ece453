"""YAKE's keywords for each file given, as JSON. It runs in an environment of its own, since YAKE is AGPL."""

import json
import sys
from pathlib import Path

import yake

extractor = yake.KeywordExtractor(lan="en", n=3, top=70)
texts = (Path(name).read_text(encoding="utf-8") for name in sys.argv[1:])
print(json.dumps([[keyword for keyword, _score in extractor.extract_keywords(text)] for text in texts]))
