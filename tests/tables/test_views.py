"""A built table on paper, in a browser and on a phone."""

import subprocess

import pytest
from pypdf import PdfReader

from playbook_legal.files import write_atomic
from playbook_legal.matter.table import Column
from playbook_legal.reports.table import view_for
from playbook_legal.tables import Cell, Table, TableRow

LONG_NAME = "NORTHWIND_HOLDINGS_INC_2019_10-K_EX-10.12_MASTER_DISTRIBUTION_AGREEMENT"
BOARD_CHANGE = (
    "A merger, or a change in the board that is made without the consent of its members. "
)


def table_of(rows, labels):
    def cell(name, value):
        return Cell("present", value, f"{name} §4.2", f"The words of {name}.", "Earlier. " * 80)

    made = (TableRow(name, tuple(cell(name, v) for v in values)) for name, values in rows.items())
    return Table(tuple(Column(label=label, question="?") for label in labels), tuple(made))


@pytest.fixture
def address(tmp_path):
    rows = {
        "a": ["A merger", "Board consent", "130 days"],
        "b": [BOARD_CHANGE, "No consent required", "30 days"],
        "c": ["A merger", "Board consent", "30 days"],
        LONG_NAME: [BOARD_CHANGE * 5, "Notice only", "60 days"],
    }
    path = tmp_path / "t.html"
    write_atomic(path, view_for(path)(table_of(rows, ["Definition", "Consent", "Notice"])))
    return path.as_uri()


def names(page):
    return "".join(name[0] for name in page.locator("tbody th:visible").all_inner_texts())


def test_the_page_filters_by_column_and_keeps_its_view(page, address, tmp_path):
    page.goto(address)
    page.get_by_label("Filter rows").fill("board consent")
    assert names(page) == "ac"
    page.get_by_role("button", name="Clear filters").click()
    page.get_by_label("Filter Consent").fill("board")
    page.get_by_role("button", name="Notice", exact=True).click()
    assert names(page) == "ca"

    (tmp_path / "away.html").write_text("Elsewhere")
    page.goto((tmp_path / "away.html").as_uri())
    for come_back in (page.go_back, page.reload):
        come_back()
        assert (names(page), page.get_by_label("Filter Consent").input_value()) == ("ca", "board")

    page.get_by_text("130 days").click()
    page.get_by_label("Filter Notice").fill("30 days")
    page.go_back()
    page.locator("aside").wait_for(state="hidden")
    page.reload()
    assert (names(page), page.get_by_role("status").inner_text()) == ("c", "1")


def test_the_page_on_a_phone(page, address):
    screen = {"width": 360, "height": 640}
    phone = page.context.browser.new_page(viewport=screen, is_mobile=True, has_touch=True)
    phone.goto(address)
    assert phone.evaluate("document.documentElement.scrollWidth") == 360
    boxes = [cell.bounding_box() for cell in phone.locator("tbody th, td").all()]
    assert all(box["x"] + box["width"] <= 360 for box in boxes)
    phone.get_by_label("Filter Notice").fill("60")
    assert names(phone) == "N"
    phone.get_by_text("60 days").tap()
    title, quote = (phone.locator(part).bounding_box() for part in (".title", "aside mark"))
    assert 0 <= title["y"] < title["y"] + title["height"] <= quote["y"]
    assert quote["y"] + quote["height"] <= 641
    phone.get_by_role("button", name="Close").tap()
    assert not phone.locator("aside").is_visible()


def test_a_wide_workbook_prints_legibly(program, tmp_path):
    labels = [f"Question {letter}" for letter in "ABCDEFGHIJ"]
    values = [BOARD_CHANGE * 8 + "Finis", *["Counterparty consent; except on a merger"] * 9]
    table = table_of({f"{LONG_NAME}_{n}": values for n in range(5)}, labels)
    write_atomic(path := tmp_path / "t.xlsx", view_for(path)(table))
    profile = f"-env:UserInstallation={(tmp_path / 'profile').as_uri()}"
    command = [program("soffice"), profile, "--headless", "--convert-to", "pdf", path.name]
    subprocess.run(command, cwd=tmp_path, check=True, capture_output=True, timeout=120)

    sizes, texts = [], []
    for sheet in PdfReader(tmp_path / "t.pdf").pages:
        texts.append(
            sheet.extract_text(
                visitor_text=lambda text, _, __, ___, size: sizes.extend(
                    [size] * bool(text.strip())
                )
            )
        )
    assert min(sizes) >= 8
    assert all("Document" in text and "NORTHWIND" in text for text in texts)
    assert all(label in " ".join(texts) for label in labels)
    assert " ".join(texts).count("Finis") == 5
