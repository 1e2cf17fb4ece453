"""How often the concept suggested for a question is its author's, on two courses whose tasks have concepts.

python benchmarks/question_concepts.py DATA [--encoder Xenova/all-MiniLM-L6-v2]
"""

import argparse
from dataclasses import replace
from pathlib import Path

import pathloom.content
from pathloom.engine.extraction.tagging import suggest_concepts
from pathloom.formats.courses.files import read_files
from pathloom.formats.courses.folder import read_folder
from pathloom.formats.courses.oatutor import read_oatutor
from pathloom.formats.encoder import load_encoder


def courses(data):
    built_in = Path(pathloom.content.__file__).parent / "entrepreneurship"
    yield "built-in", read_folder(read_files(built_in, built_in.name)).course
    archive = data / "curriculum/oatutor/introductory-stats.tar.gz"
    yield "OATutor", read_oatutor(read_files(archive, archive.name)).course  # its concepts have only names


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("data", type=Path)
    parser.add_argument("--encoder")
    arguments = parser.parse_args()
    encoders = {"words": None} | ({"encoder": load_encoder(arguments.encoder)} if arguments.encoder else {})
    print("course    method   concepts  tasks  first  in three")
    for name, course in courses(arguments.data):
        tasks = [task for at, task in enumerate(course.tasks) if at % 4]  # the weights were chosen on the others
        blind = [replace(task, concepts=()) for task in tasks]
        for method, encoder in encoders.items():
            suggested = suggest_concepts(blind, course.concepts, encoder=encoder)
            pairs = list(zip(tasks, suggested, strict=True))
            first, three = (
                sum(any(key in task.concepts for key, _score in own[:most]) for task, own in pairs) / len(pairs)
                for most in (1, 3)
            )
            print(f"{name:9} {method:8} {len(course.concepts):8} {len(pairs):6} {first:6.2f} {three:9.2f}")


if __name__ == "__main__":
    main()
