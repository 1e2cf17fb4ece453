from pathloom.cli.output import print_table


def test_a_table_aligns_wide_letters_and_numbers_and_passes_no_control_codes(capsys):
    print_table(["name", "score"], lambda: [["张伟", 0.5], ["\x1b[2J", 12]])
    assert capsys.readouterr().out.splitlines() == ["name  score", "张伟   0.50", " [2J     12"]
