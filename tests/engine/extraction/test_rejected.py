from pathloom.engine.course import Standard
from pathloom.engine.extraction.corpus import Corpus
from pathloom.engine.extraction.drafting import draft_graph
from pathloom.engine.extraction.material import Block, BlockKind, Document

DEFINED = {
    "variable cost": "an expense that grows with each unit made",
    "contribution margin": "the price of a unit less its variable cost",
    "break-even point": "the level of sales at which the contribution margin repays the rent",
}


def test_a_rejected_concept_gets_no_relation_or_standard():
    blocks = (Block(BlockKind.PARAGRAPH, f"The {name} is {said}.", strong=(name,)) for name, said in DEFINED.items())
    corpus, standards = (
        Corpus([Document("a.md", "Costs", tuple(blocks))]),
        [Standard("s", "Define contribution margin.")],
    )
    first = draft_graph(corpus, standards=standards)
    known = [each.concept for each in first.concepts]
    second = draft_graph(corpus, standards=standards, known=known, rejected={"contribution-margin"})
    for draft, named in ((first, True), (second, False)):
        assert any("contribution-margin" in each.triple for each in draft.relations) == named
        assert any(each.concept == "contribution-margin" for each in draft.alignments) == named
