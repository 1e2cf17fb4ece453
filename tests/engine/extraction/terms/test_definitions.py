import pytest

from pathloom.engine.extraction.terms.definitions import definition_in, names_in


def marked(sentence):
    """The term stands between braces."""
    return sentence.replace("{", "").replace("}", ""), sentence.index("{"), sentence.index("}") - 1


@pytest.mark.parametrize(
    ("sentence", "definition"),
    [
        ("A {tariff} is a tax on imported goods.", "a tax on imported goods"),
        ("In trade, a {quota} (QT) refers to a cap on imports.", "a cap on imports"),
        ("{Enzymes} are proteins that speed up reactions.", "proteins that speed up reactions"),
        ("{Inflation} occurs when prices keep rising.", "something that occurs when prices keep rising"),
        ("The money left after costs is called {profit}.", "the money left after costs"),
        ("{Runway}: months until the cash runs out", "months until the cash runs out"),
        ("Firms watch {churn}, which is the share of users who leave.", "the share of users who leave"),
        ("{惯性}是指物体保持原有运动状态的性质。", "物体保持原有运动状态的性质"),
        ("我们把单位体积的质量叫做{密度}。", "单位体积的质量"),
        ("Goods that spoil quickly are called {perishables}.", "goods that spoil quickly"),
        ("A {coupon} is a slip that rewards whoever holds it.", "a slip that rewards whoever holds it"),
        ("{Delta}: a river's mouth (credit: a photographer)", ""),
        ("{Serfdom} was a system in which peasants were bound.", "a system in which peasants were bound"),
        ("{压疮}，又称褥疮，是指皮肤长期受压造成的损伤。", "皮肤长期受压造成的损伤"),
        ("收缩压与舒张压之差称为{脉压}。", "收缩压与舒张压之差"),
        ("A while {loop} is a statement that repeats.", ""),
        ("The {mean} is the largest, while the mode is the smallest.", ""),
        ("The {sample} is the 75 cars that were chosen.", ""),
        ("{Cash} is an important part of any firm.", ""),
        ("This effect is called {drift}.", ""),
        ("In {monopolies}, the price is set by one seller.", ""),
        ("The price of {oil} is a guide to the economy.", ""),
        ("Most fats are liquid when warm and are called {oils}.", ""),
        ("Note that when many firms sell one {good}, the custom is to quote a price.", ""),
        ("Finally, in a {recession}, the bank lowers its rate.", ""),
        ("In the auction, which runs on the {exchange}, the highest bid wins.", ""),
        ("Compared with {cash}, a bond earns more interest.", ""),
        ("The drug dissolves in {blood}, the pH of which is 7.3.", ""),
        ("When two firms join into one, the process is called a {merger}.", ""),
        ("Thus, banks make loans to firms that are called {credits}.", ""),
        ("The costs that we have met so far are called {overheads}.", ""),
        ("In 1990, the state brought in a {tariff}, a tax on imports.", "a tax on imports"),
        ("因为越低越好，所以这些函数被称为{损失}。", ""),
    ],
)
def test_a_definition_is_read_only_where_the_sentence_gives_one(sentence, definition):
    assert definition_in(*marked(sentence)) == definition


@pytest.mark.parametrize(
    ("sentence", "names"),
    [
        ("Build a {minimum viable product} (MVP) first.", ["MVP"]),
        ("{Deoxyribonucleic acid} (DNA) holds genes.", ["DNA"]),
        ("A {viable product} (MVP) ships.", []),
        ("The {mean}, also called the average, is a centre.", ["average"]),
        ("{梯度下降}（gradient descent）很常用。", ["gradient descent"]),
        ("{食盐}又叫氯化钠，可以调味。", ["氯化钠"]),
        ("The {coastal belt} (or strip) floods.", []),
        ("Sell in {Europe} (mostly).", []),
    ],
)
def test_other_names_come_from_abbreviations_glosses_and_also_called(sentence, names):
    assert names_in(*marked(sentence)) == names
