from dataclasses import replace
from pathlib import Path

import networkx as nx
import numpy as np
import pytest

from pathloom import content
from pathloom.engine.atlas.atlas import Atlas, Link, Origin
from pathloom.engine.atlas.joining import join_courses
from pathloom.engine.completion import models
from pathloom.engine.completion.curricula import knowledge
from pathloom.engine.completion.curricula.completing import complete_atlas
from pathloom.engine.completion.curricula.completion import DAY_ONE, Completion
from pathloom.engine.course import Concept, Course, CrossLink, Passage, RelationKind, Standard, Text
from pathloom.formats.courses.reading import read_course
from pathloom.formats.models import pack, unpack

PREREQUISITE = RelationKind.PREREQUISITE


@pytest.fixture(autouse=True, scope="module")
def _brief_training():
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(knowledge, "STEPS", 8)
        yield


def concept(name, text="", *before, **more):
    passages = (Passage(text, "book.pdf", 3),) if text else ()
    return Concept(name, Text(name), "", prerequisites=before, **{"passages": passages, **more})


def atlas_of(**subjects):
    return join_courses({name: Course(Text(name), concepts=tuple(own)) for name, own in subjects.items()})


def pairs(links):
    return {frozenset(end.partition("/")[2] for end in (link.head, link.tail)) for link in links}


NODULES = "Bacteria in nodules turn nitrogen into ammonia and nitrate, which feed the crop."
BIOLOGY = [
    concept("legumes", NODULES),
    concept("cell", "A membrane encloses cytoplasm and organelles."),
    concept("heart", "A muscle pumps blood through arteries."),
]
CHEMISTRY = [
    concept("fertiliser", "Factories turn nitrogen into ammonia and nitrate, which feed the crop."),
    concept("battery", "Each cell drives current between two electrodes."),
    concept("alloy", "Metals melted together harden."),
]


def word(number):
    return "".join("bdfgkmpt"[int(digit)] + "o" for digit in f"{number:03o}") + "x"


def chain(prefix, size):
    """Each concept's text names the one that it needs."""
    names = [prefix + word(at) for at in range(size)]
    return [
        concept(name, "", names[at - 1], definition=f"what extends {names[at - 1]}") if at else concept(name)
        for at, name in enumerate(names)
    ]


@pytest.fixture(scope="module")
def chained():
    atlas = atlas_of(maths=chain("m", 40))
    return atlas, complete_atlas(atlas, seed=0)


def test_with_no_links_the_day_one_blend_finds_the_real_bridge_and_not_the_homonym():
    found = complete_atlas(atlas_of(biology=BIOLOGY, chemistry=CHEMISTRY), seed=0)
    assert (found.winner, found.table, found.doubted) == (DAY_ONE, (), ())
    assert pairs(found.suggested) == {frozenset({"legumes", "fertiliser"})}
    (link,) = found.suggested
    assert link.origin is Origin.MODEL
    assert "“ammonia”" in link.reason
    assert Passage(NODULES, "book.pdf", 3) in link.evidence


def test_chinese_texts_are_bridged_by_whole_words():
    biology = [concept("根瘤", "根瘤菌把氮气变成铵盐，供给农作物，改良土壤。"), concept("心脏", "肌肉推动血液。")]
    chemistry = [concept("化肥", "工厂用氮气制造铵盐，卖给农作物产区，施入土壤。"), concept("合金", "金属熔合变硬。")]
    (link,) = complete_atlas(atlas_of(生物=biology, 化学=chemistry), seed=0).suggested
    assert pairs([link]) == {frozenset({"根瘤", "化肥"})}
    assert "“农作物”" in link.reason


def test_a_rejected_pair_does_not_come_back_as_another_kind():
    rejected = [("chemistry/fertiliser", RelationKind.APPLIES_TO, "biology/legumes")]
    assert not complete_atlas(atlas_of(biology=BIOLOGY, chemistry=CHEMISTRY), seed=0, rejected=rejected).suggested


@pytest.mark.parametrize("step", [1, -1])
def test_a_pair_that_a_chain_of_prerequisites_joins_is_not_suggested(step):
    first, middle, last = ["biology/legumes", "biology/heart", "chemistry/fertiliser"][::step]
    links = (Link(first, PREREQUISITE, middle), Link(middle, PREREQUISITE, last))
    assert not complete_atlas(replace(atlas_of(biology=BIOLOGY, chemistry=CHEMISTRY), links=links), seed=0).suggested


def test_a_speakers_note_is_never_evidence():
    noted = [concept("legumes", passages=(Passage(NODULES, note=True),)), *BIOLOGY[1:]]
    assert not complete_atlas(atlas_of(biology=noted, chemistry=CHEMISTRY), seed=0).suggested


@pytest.mark.parametrize(
    "atlas", [Atlas(), atlas_of(a=[concept("?")]), atlas_of(a=[concept("x"), concept("y", "", "x")])]
)
def test_a_tiny_atlas_gives_nothing(atlas):
    found = complete_atlas(atlas, seed=0)
    assert not found.suggested + found.doubted + found.table


def test_a_removed_prerequisite_is_suggested_and_accepting_all_makes_no_cycle():
    concepts = chain("m", 40)
    concepts[20] = replace(concepts[20], prerequisites=())
    atlas = atlas_of(maths=concepts)
    suggested = complete_atlas(atlas, seed=0).suggested
    assert [link.triple for link in suggested] == [(f"maths/m{word(19)}", PREREQUISITE, f"maths/m{word(20)}")]
    assert nx.is_directed_acyclic_graph(nx.DiGraph([(link.head, link.tail) for link in atlas.links + suggested]))


def test_a_planted_link_is_doubted_unless_a_person_explained_it(chained):
    atlas, sound = chained
    wrong = Link(f"maths/m{word(33)}", RelationKind.KIND_OF, f"maths/m{word(4)}")
    (doubted,) = complete_atlas(replace(atlas, links=(*atlas.links, wrong)), seed=0).doubted
    assert doubted.triple == wrong.triple
    assert f"“m{word(32)}”" in doubted.reason
    assert not sound.doubted
    assert not complete_atlas(replace(atlas, links=(*atlas.links, replace(wrong, reason="See p. 9."))), seed=0).doubted


def test_a_reversed_prerequisite_is_named_as_such(chained):
    atlas, _found = chained
    turned = replace(atlas.links[9], head=atlas.links[9].tail, tail=atlas.links[9].head)
    (doubted,) = complete_atlas(replace(atlas, links=(*atlas.links[:9], turned, *atlas.links[10:])), seed=0).doubted
    assert doubted.triple == turned.triple
    assert "wrong way round" in doubted.reason


def test_random_links_are_ranked_by_chance_even_after_a_model_has_seen_them():
    rng, names = np.random.default_rng(0), [word(at) for at in range(60)]
    links = {Link(f"a/{head}", RelationKind.APPLIES_TO, f"a/{tail}") for head, tail in rng.choice(names, (90, 2))}
    links = sorted((link for link in links if link.head != link.tail), key=lambda link: link.triple)
    atlas = replace(atlas_of(a=map(concept, names)), links=tuple(links))
    first = complete_atlas(atlas, seed=0)
    assert complete_atlas(atlas, seed=0, previous=first).table == first.table
    assert max(each.mrr for each in first.table) < 0.16  # chance is 0.08
    assert (first.winner, first.doubted) == (DAY_ONE, ())


def test_a_fitted_blend_wins_where_the_set_weights_mislead():
    """Each text names the concept before it and a far one, and is linked to the far one alone."""
    far = {word(at): word((at + 13) % 40) for at in range(40)}
    atlas = atlas_of(a=[concept(word(at), f"After {word((at - 1) % 40)}, see {far[word(at)]}.") for at in range(40)])
    links = tuple(Link(f"a/{head}", RelationKind.KIND_OF, f"a/{tail}") for head, tail in far.items())
    found = complete_atlas(replace(atlas, links=links), seed=0)
    mrr = {each.name: each.mrr for each in found.table}
    assert found.winner != DAY_ONE
    assert mrr[found.winner] > 0.9 > mrr[DAY_ONE]


def test_a_new_subject_updates_tucker_from_where_it_was(chained):
    _atlas, before = chained
    grown = atlas_of(art=chain("a", 8), maths=chain("m", 40))
    old = models.from_parts(before.tucker)

    def likeness(completion):
        new = models.from_parts(completion.tucker)
        assert f"art/a{word(3)}" in new.entities
        rows = [new.entities.index(name) for name in old.entities]
        return np.corrcoef(new.weights["entities"][rows].ravel(), old.weights["entities"].ravel())[0, 1]

    assert (
        likeness(complete_atlas(grown, seed=1, previous=Completion.from_parts(unpack(pack(before.to_parts()))))) > 0.7
    )
    assert likeness(complete_atlas(grown, seed=1)) < 0.3


def test_a_completion_survives_the_model_store(chained):
    bridged = complete_atlas(atlas_of(biology=BIOLOGY, chemistry=CHEMISTRY), seed=0)
    found = replace(chained[1], suggested=bridged.suggested)
    read = Completion.from_parts(unpack(pack(found.to_parts())))
    assert (read.suggested, read.table, read.held_out) == (found.suggested, found.table, 39)
    assert {"TuckER", "TransE", "Relation frequency"} < {each.title for each in read.table}


def test_a_standard_with_no_cross_link_gets_that_of_those_like_it():
    maths = [Standard(f"m{at}", f"Use {word(100 + at)}.", f"M.{at}", "maths", "Mathematics") for at in range(8)]
    science = [
        Standard(f"s{at}", f"Study {word(at % 4)}.", f"S.{at}", "science", links=(CrossLink("maths", f"M.{at % 4}"),))
        for at in range(31)
    ]
    science[30] = replace(science[30], links=())
    found = complete_atlas(join_courses({}, maths + science), seed=0)
    assert [(each.head, each.tail) for each in found.crossings] == [("s30", "m2")]
    dismissed = [("s30", RelationKind.RELATED, "m2")]
    assert not complete_atlas(join_courses({}, maths + science), seed=0, rejected=dismissed).crossings
    # A link's three busy rivals are ranked with it, ahead of the idle standards.
    (baseline,) = (each for each in found.standards_table if each.title == "Most-linked standards of that grade")
    assert (0.25 <= baseline.mrr < 0.6, baseline.hits_at_10) == (True, 1)
    assert not found.table


def test_a_subject_that_has_lost_its_bridges_is_offered_many_of_them_again():
    whole = join_courses({"peas": read_course(Path(content.__file__).parent / "peas").course})
    biology = {key for key, topic in whole.topics.items() if topic.subject == "Biology"}
    cut = [link for link in whole.links if (link.head in biology) != (link.tail in biology)]
    found = complete_atlas(replace(whole, links=tuple(each for each in whole.links if each not in cut)), seed=0)
    offered = [{link.head, link.tail} for link in found.suggested if (link.head in biology) != (link.tail in biology)]
    right = sum({link.head, link.tail} in offered for link in cut)
    assert right >= max(len(cut) / 3, 2 * len(offered) / 3)
