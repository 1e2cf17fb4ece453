import pytest
from hypothesis import given
from hypothesis import strategies as st

from pathloom.engine.course import Cognition, Task, TaskKind, Text
from pathloom.engine.extraction.levels import level_of, level_of_task


@pytest.mark.parametrize(
    ("statement", "level"),
    [
        ("List the planets.", "REMEMBER"),
        ("Students will be able to summarize a text.", "UNDERSTAND"),
        ("The student identifies acids.", "REMEMBER"),
        ("(+) Fluently add fractions.", "APPLY"),
        ("Given a table, graph linear functions.", "APPLY"),
        ("Identify, classify and evaluate sources.", "EVALUATE"),
        ("Name the parts. Design an experiment.", "CREATE"),
        ("Use a model to evaluate a claim.", "EVALUATE"),
        ("Comparing the size of two products.", "UNDERSTAND"),
        ("I can pitch to investors", "APPLY"),
        ("Evaluate expressions at given values.", "APPLY"),
        ("Develop an understanding of fractions.", "UNDERSTAND"),
        ("了解细胞的结构。", "REMEMBER"),
        ("初步理解函数的概念", "UNDERSTAND"),
        ("掌握有理数的运算", "APPLY"),
        ("会解一元一次方程", "APPLY"),
        ("能运用模型分析实际问题", "ANALYSE"),
        ("观察植物，并设计实验方案。", "CREATE"),
    ],
)
def test_a_statement_has_the_level_of_its_most_demanding_verb(statement, level):
    assert level_of(statement) is Cognition[level]


@pytest.mark.parametrize(
    ("statement", "level"),
    [
        ("Describe the design of a study.", "UNDERSTAND"),
        ("Describe the purpose and design of a study.", "UNDERSTAND"),
        ("Explain how engineers design and build bridges.", "UNDERSTAND"),
        ("I can recognise opportunities to create value", "REMEMBER"),
        ("Recall facts. For example, prove a lemma.", "REMEMBER"),
        ("Name shapes (e.g., build them from sticks).", "REMEMBER"),
        ("Design of experiments", "UNKNOWN"),
        ("Models and theories", "UNKNOWN"),
        ("了解实验设计的基本原则", "REMEMBER"),
        ("知道计算机的应用", "REMEMBER"),
        ("数据分析", "UNKNOWN"),
        ("能的转化", "UNKNOWN"),
    ],
)
def test_a_word_that_is_not_the_learners_verb_does_not_count(statement, level):
    assert level_of(statement) is Cognition[level]


@pytest.mark.parametrize(
    ("kind", "difficulty", "prompt", "level"),
    [
        ("single", 1, "Select the organelle.", "REMEMBER"),
        ("single", 2, "What follows?", "UNDERSTAND"),
        ("numeric", 1, "What is the margin?", "APPLY"),
        ("single", 1, "Evaluate the argument.", "EVALUATE"),
        ("single", 1, "You evaluate a firm. What is equity?", "REMEMBER"),
        ("text", 3, "Design a slogan.", "APPLY"),
    ],
)
def test_the_level_that_a_task_reaches(kind, difficulty, prompt, level):
    assert level_of_task(Task("t", TaskKind(kind), (), difficulty, Text(prompt))) is Cognition[level]


@given(st.lists(st.sampled_from(["to", "and", "design", "use", ",", ".", "(", "I can", "能", "分析", "的", "1"])))
def test_any_words_have_a_level(words):
    assert level_of(" ".join(words)) in Cognition
