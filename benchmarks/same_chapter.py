"""Whether the same chapter gives the same concepts as Markdown, DOCX and PDF.

python -m benchmarks.same_chapter DATA/curriculum [--chromium PATH] [--soffice PATH] [--keep DIR]

Each chapter is written as DOCX by python-docx, and as PDF by ReportLab in one column and in two. With the options, it
is also printed by Chromium and converted by LibreOffice. Every file gives as many terms as the chapter's glossary has.
"Terms" is the share of the Markdown's terms that the other file gives too, and "sentences" the share of the Markdown's
sentences that come back letter for letter.
"""

import argparse
import csv
import subprocess
import tempfile
from collections import Counter, defaultdict
from pathlib import Path
from statistics import mean

from markdown_it import MarkdownIt

from pathloom.engine.extraction.corpus import Corpus
from pathloom.engine.extraction.language import term_key
from pathloom.engine.extraction.terms.finding import find_terms
from pathloom.formats.documents.reading import read_document
from tests.formats.documents.samples import docx_of, pdf_of

CHAPTERS = {
    "English": [("entrepreneurship", 2), ("entrepreneurship", 9), ("biology", 8), ("chemistry", 3), ("geology", 14)],
    "Chinese": [("chinese/d2l", 1), ("chinese/d2l", 3)],
}
STYLE = "body {font: 11pt/1.4 serif; text-align: justify} td, th {border: 1px solid} table {border-collapse: collapse}"


def versions(source, folder, options):
    """The chapter's other files, by what made them."""
    text = source.read_text(encoding="utf-8")
    made = {"DOCX": docx_of(text), "PDF": pdf_of(text), "PDF, two columns": pdf_of(text, columns=2)}
    paths = {label: folder / f"{source.stem}-{at}.{label.split(',')[0].lower()}" for at, label in enumerate(made)}
    for label, data in made.items():
        paths[label].write_bytes(data)
    if options.chromium:
        page, paths["PDF by Chromium"] = folder / f"{source.stem}.html", folder / f"{source.stem}-chromium.pdf"
        body = MarkdownIt("commonmark", {"html": False}).enable("table").disable("escape").render(text)
        page.write_text(f"<meta charset=utf-8><style>{STYLE}</style>{body}", encoding="utf-8")
        run(options.chromium, "--headless", "--no-sandbox", f"--print-to-pdf={paths['PDF by Chromium']}", page)
    if options.soffice:
        for suffix in ("docx", "pdf"):
            run(options.soffice, "--headless", "--convert-to", suffix, "--outdir", folder / "office", paths["DOCX"])
            paths[f"{suffix.upper()} by LibreOffice"] = folder / "office" / f"{paths['DOCX'].stem}.{suffix}"
    return paths


def run(*command):
    subprocess.run(command, check=True, capture_output=True)


def found_in(path, count):
    corpus = Corpus([read_document(path, path.name)[0]])
    terms = {term_key(term.name) for term in find_terms(corpus, per_file=count)}
    return terms, {sentence.text.replace("$", "") for sentence in corpus.sentences}


def main():
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("data", type=Path)
    parser.add_argument("--chromium")
    parser.add_argument("--soffice")
    parser.add_argument("--keep", type=Path, help="a folder for the files that are made")
    options = parser.parse_args()
    print(f"{'':9}{'file':22}{'terms':>6}{'worst':>7}{'sentences':>11}")
    with tempfile.TemporaryDirectory() as scratch:
        folder = (options.keep or Path(scratch)).resolve()
        folder.mkdir(exist_ok=True)
        for language, chapters in CHAPTERS.items():
            shares = defaultdict(list)
            for book, number in chapters:
                with (options.data / book / "key_terms.csv").open(encoding="utf-8") as table:
                    count = Counter(int(row["chapter"]) for row in csv.DictReader(table))[number]
                source = next((options.data / book).glob(f"{number:02}-*.md"))
                expected = found_in(source, count)
                for label, path in versions(source, folder, options).items():
                    pairs = zip(expected, found_in(path, count), strict=True)
                    shares[label].append([len(wanted & got) / len(wanted) for wanted, got in pairs])
            for label, rows in shares.items():
                terms, sentences = zip(*rows, strict=True)
                print(f"{language:9}{label:22}{mean(terms):6.2f}{min(terms):7.2f}{mean(sentences):11.2f}", flush=True)


if __name__ == "__main__":
    main()
