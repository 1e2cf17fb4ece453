"""How well an atlas is completed, on links that the whole procedure (contest and weights included) never saw.

python -m benchmarks.curricula DATA/curriculum [standards] [metacademy] [planted] [size] [--validate]
                               [--encoder Xenova/all-MiniLM-L6-v2]

Five folds; "±" is the standard deviation over them. Ranks are filtered, with ties at their mean rank. `--validate`
deals other folds, for development.

standards   An NGSS expectation's links to Common Core mathematics, ranked among all its standards.
            - "new expectations": content standards alone, and an expectation loses all its links at once. It is scored
              by its best-ranked link, and also by each link.
            - "single links": practices too, and links are dealt to folds one by one.
metacademy  Each edge's two ends, among all 392 concepts. They stand from A to Z, so order says nothing.
planted     Wrong prerequisites (a twentieth as many as the true ones) between concepts that no chain joins.
size        Time and peak memory, on copies of Metacademy whose rarer words differ.
"""

import argparse
import re
import resource
import time
from collections import Counter, defaultdict
from dataclasses import replace
from functools import partial
from pathlib import Path

import networkx as nx
import numpy as np

from benchmarks.books import read_rows
from pathloom import content
from pathloom.engine.atlas.atlas import Link
from pathloom.engine.atlas.joining import join_courses
from pathloom.engine.completion.curricula.blends import ENTRANTS, SET_WEIGHTS
from pathloom.engine.completion.curricula.completing import complete_atlas, study
from pathloom.engine.completion.curricula.entities import CROSS_LINK, PREREQUISITE, Family
from pathloom.engine.completion.curricula.knowledge import Knowledge
from pathloom.engine.course import Concept, Course, RelationKind, Text
from pathloom.engine.extraction.similarity import TextIndex
from pathloom.formats.courses.reading import read_course
from pathloom.formats.encoder import load_encoder
from pathloom.formats.standards.reading import read_standards

FOLDS = 5


def reciprocal_rank(scores, answer, right):
    rivals = np.delete(scores, right)
    return 1 / (1 + (rivals > scores[answer]).sum() + (rivals == scores[answer]).sum() / 2)


def show(title, results):
    print(f"\n{title}")
    for name, folds in results.items():
        print(f"  {name:42} {np.mean(folds):.3f} ± {np.std(folds, ddof=1):.3f}")


def standards(data, seed, encoder=None):
    names = ("ngss.csv", "ccss_math.csv", "ngss_ccss_links.csv")
    whole = join_courses({}, [each for name in names for each in read_standards(data / "standards" / name, name)[0]])
    statements = [each.statement for each in whole.standards.values()]
    vectors = dict(zip(whole.standards, load_encoder(encoder).embed(statements), strict=True)) if encoder else {}
    for title, practices in (("new expectations", False), ("single links", True)):
        kept = {key: each for key, each in whole.standards.items() if practices or not each.code.startswith("MP")}
        links = [link for link in whole.standard_links if link[1] in kept]
        units = links if practices else [head for head, _tail in links]
        fold_of = dict(zip(sorted(set(units)), np.random.default_rng(seed).permutation(len(set(units))), strict=True))
        each_link, best_link, winners = defaultdict(list), defaultdict(list), Counter()
        for fold in range(FOLDS):
            held = [link for link, unit in zip(links, units, strict=True) if fold_of[unit] % FOLDS == fold]
            atlas = replace(whole, standards=kept, standard_links=tuple(link for link in links if link not in held))
            winner, found = rank_standards(atlas, held, seed, vectors)
            winners[winner] += 1
            for name, by_head in found.items():
                each_link[name].append(np.mean(np.concatenate(by_head)))
                best_link[name].append(np.mean([max(own) for own in by_head]))
        title = f"NGSS to Common Core, {title} ({len(links)} links; winners {dict(winners)})"
        if not practices:
            show(f"{title}: MRR of the best-ranked link", best_link)
        show(f"{title}: MRR of each link", each_link)


def rank_standards(atlas, held, seed, vectors):
    known, verdicts = study(atlas, seed=seed)
    verdict, row = verdicts[Family.STANDARDS], known.entities.standard_row
    targets = [each for each in atlas.standards.values() if each.subject == "Mathematics"]
    place, index = {each.key: at for at, each in enumerate(targets)}, TextIndex([each.statement for each in targets])
    uses = np.bincount([place[tail] for _head, tail in atlas.standard_links], minlength=len(targets))
    heads = sorted({head for head, _tail in held})
    asked, offered = np.array([row[head] for head in heads]), np.array([row[each.key] for each in targets])
    found = defaultdict(list)
    for head, cues in zip(heads, known.cues(asked, offered, CROSS_LINK, for_heads=False), strict=True):
        source = atlas.standards[head]
        in_grade = np.array([not set(source.grades).isdisjoint(each.grades) for each in targets])
        answers = [place[tail] for own, tail in held if own == head]
        right = answers + [place[tail] for own, tail in atlas.standard_links if own == head]
        meaning = vectors and np.array([vectors[each.key] @ vectors[head] for each in targets])
        for name, scores in {
            **({"text similarity within a grade (encoder)": 2 * in_grade + meaning} if vectors else {}),
            "text similarity within a grade (TF-IDF)": in_grade + index.compare(f"{source.statement} {source.notes}"),
            "most-linked standards of that grade": in_grade * (1 + uses.max()) + uses,
            "day-one blend": cues @ SET_WEIGHTS,
            "the contest's winner": cues @ verdict.weights,
        }.items():
            found[name].append([reciprocal_rank(scores, answer, right) for answer in answers])
    return verdict.winner, found


def metacademy_course(data, suffix=""):
    folder, before = data / "prerequisites" / "metacademy", defaultdict(list)
    for row in read_rows(folder / "edges.csv"):
        before[row["concept"]].append(row["prerequisite"])

    def own(text):
        return re.sub(r"\w{8,}", rf"\g<0>{suffix}", text)

    concepts = tuple(
        Concept(
            row["id"], Text(own(row["title"])), "", definition=own(row["summary"]), prerequisites=(*before[row["id"]],)
        )
        for row in read_rows(folder / "concepts.csv")
    )
    return Course(Text(f"Metacademy {suffix}"), concepts=concepts)


def metacademy(data, seed):
    whole = join_courses({"metacademy": metacademy_course(data)})
    fold_of = np.random.default_rng(seed).permutation(len(whole.links)) % FOLDS
    mrr, hits, winners = defaultdict(list), defaultdict(list), Counter()
    for fold in range(FOLDS):
        atlas = replace(whole, links=tuple(link for link, at in zip(whole.links, fold_of, strict=True) if at != fold))
        known, verdicts = study(atlas, seed=seed)
        verdict, entities = verdicts[Family.CONCEPTS], known.entities
        known = Knowledge(entities, known.wording, entities.triples, seed=seed, baselines=True)
        edges = np.array([(entities.topic_row[link.head], entities.topic_row[link.tail]) for link in whole.links])
        weights = {name: verdict.weights_of(name) for name in ENTRANTS} | {"the contest's winner": verdict.weights}
        winners[verdict.winner] += 1
        found = defaultdict(list)
        for for_heads, pairs in ((False, edges), (True, edges[:, ::-1])):
            held = pairs[fold_of == fold]
            cues = known.cues(held[:, 0], entities.of(Family.CONCEPTS), PREREQUISITE, for_heads=for_heads)
            for name, own in weights.items():
                for (asked, answer), scores in zip(held, cues @ own, strict=True):
                    found[name].append(reciprocal_rank(scores, answer, [asked, *pairs[pairs[:, 0] == asked, 1]]))
        for name, values in found.items():
            mrr[name].append(np.mean(values))
            hits[name].append(np.mean(np.array(values) >= 0.1))
    show(f"Metacademy ({len(whole.links)} edges; winners {dict(winners)}): MRR", mrr)
    show("Metacademy: hits at 10", hits)


def planted(data, seed):
    folder = Path(content.__file__).parent / "entrepreneurship"
    for name, course in (("Metacademy", metacademy_course(data)), ("Built-in course", read_course(folder).course)):
        whole, results = join_courses({name: course}), defaultdict(list)
        topics = list(whole.topics)
        for run in range(FOLDS):
            rng, wrong = np.random.default_rng([seed, run]), []
            chains = nx.DiGraph([(link.head, link.tail) for link in whole.links])
            chains.add_nodes_from(topics)
            while len(wrong) < len(whole.links) // 20:
                head, tail = (topics[row] for row in rng.choice(len(topics), 2, replace=False))
                if not nx.has_path(chains, head, tail) and not nx.has_path(chains, tail, head):
                    chains.add_edge(head, tail)
                    wrong.append(Link(head, RelationKind.PREREQUISITE, tail))
            doubted = complete_atlas(replace(whole, links=(*whole.links, *wrong)), seed=seed).doubted
            caught = len({link.triple for link in doubted} & {link.triple for link in wrong})
            results["planted links that are doubted"].append(caught / len(wrong))
            results["doubted links that were planted"].append(caught / max(1, len(doubted)))
            results["true links that are doubted"].append((len(doubted) - caught) / len(whole.links))
        show(f"{name}, with {len(wrong)} wrong links planted among {len(whole.links)}: share of", results)


def size(data, seed):
    atlas = join_courses({letter: metacademy_course(data, f"x{letter}") for letter in "abcdefghijklm"})
    start = time.process_time()
    complete_atlas(atlas, seed=seed)
    seconds, peak = time.process_time() - start, resource.getrusage(resource.RUSAGE_SELF).ru_maxrss / 1024
    print(
        f"\n{len(atlas.topics)} concepts, {len(atlas.links)} links: {seconds:.0f} s of CPU, {peak:.0f} MB at the peak"
    )


def main():
    parts = {each.__name__: each for each in (standards, metacademy, planted, size)}
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("data", type=Path)
    parser.add_argument("parts", nargs="*", help=", ".join(parts))
    parser.add_argument("--validate", action="store_true")
    parser.add_argument("--encoder", help="for a second text baseline; the product uses none")
    arguments = parser.parse_args()
    parts["standards"] = partial(standards, encoder=arguments.encoder)
    for name in arguments.parts or parts:
        parts[name](arguments.data, 1 if arguments.validate else 2)


if __name__ == "__main__":
    main()
