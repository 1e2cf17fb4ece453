from tests.web.imports.uploading import imported, previewed, quiz, run_jobs


def test_a_teacher_makes_a_class_from_a_log_with_columns_of_its_own(school, visit, check_page):
    log = "Pupil,Topic,Points,Date\nann,1,1,01/02/2025\nann,2,0,01/02/2025\nbo,1,50%,03/02/2025\nbo,2,,03/02/2025\n"
    page = visit("/classes/", school.teacher)
    page.get_by_role("link", name="New class from a log").click()
    page.get_by_label("Name of the class").fill("Last year")
    page.get_by_label("Log of answers").set_input_files({"name": "a.csv", "mimeType": "", "buffer": log.encode()})

    def press(button, then):
        page.get_by_role("button", name=button).click()
        page.get_by_role("heading", name="Importing a log").wait_for()
        check_page(page, "imports-progress")
        run_jobs()
        page.get_by_role("heading", name=then).wait_for()
        check_page(page, f"imports-{then}")

    press("Upload and preview", "How to read the log")
    page.get_by_label("Learner").select_option("Pupil")
    page.get_by_label("Score").select_option("Points")
    press("Read it this way", "How to read the log")
    page.get_by_label("the day comes first").check()
    press("Read it this way", "Check the import")
    assert "not answered or not marked: 1 (row 5)" in page.inner_text("main")
    page.get_by_label("1", exact=True).fill("Pricing")
    press("Create the class", "The log is imported")
    page.get_by_role("link", name="Open the class").click()
    page.get_by_role("link", name="Roster", exact=True).click()
    assert page.get_by_role("rowheader").all_inner_texts() == ["ann", "bo"]


def test_a_teacher_renames_a_second_quiz_imports_it_and_takes_it_back(school, visit, check_page):
    klass = imported(school, quiz(3), name="Week 1-grades.csv", class_name="Quizzes").klass
    upload = previewed(school, quiz(10, "0"), name="Week 1-grades (1).csv", klass=klass)
    page = visit(f"/classes/{klass.pk}/settings/logs/{upload.pk}/", school.teacher)

    def press(button, then):
        check_page(page, f"imports-quiz-{button}")
        page.get_by_role("button", name=button).click()
        page.locator("[data-progress]").wait_for()
        run_jobs()
        page.get_by_role("heading", name=then).wait_for()

    page.get_by_role("link", name="Change the name").click()
    page.get_by_label("Name of the quiz").fill("Week 2")
    press("Read it this way", "Check the import")
    assert page.get_by_label("Week 2: Q. 1").is_visible()
    press("Import the answers", "The log is imported")
    page.get_by_role("link", name="Undo this import").click()
    press("Undo the import", "The import is undone")
    assert klass.log.count() == 1
