import io
import random
import subprocess
import zipfile

import docx
import pytest
from hypothesis import given
from hypothesis import strategies as st

from benchmarks.redlines import check, intended, pandoc, random_edits, squeezed, typed_text
from playbook_legal import PlaybookError
from playbook_legal.documents import document_from_text, parse_document, read_document
from playbook_legal.documents.diff import word_changes
from playbook_legal.documents.formats.docx import Package, W
from playbook_legal.documents.word import (
    Edit,
    Heading,
    Table,
    Text,
    validate_docx,
    write_memo,
    write_plain,
    write_redline,
)
from playbook_legal.documents.word.container import new_docx, pack

CONTRACT = """# Supply Agreement

## 1. Fees

1.1 **Payment.** Buyer shall pay within fifteen (15) days of the invoice.

1.2 **Remedies.** If Buyer pays late, Seller may:

(a) charge interest; and

(b) suspend deliveries.

## 2. Prices

| Item | Price |
| --- | --- |
| Bolts | $5 each |

2.1 **Review.** Prices are reviewed every year.
"""


@pytest.fixture(params=["markdown", "docx"])
def contract(request, tmp_path):
    if request.param == "markdown":
        return document_from_text(CONTRACT, id="c")
    return saved(tmp_path, write_plain(CONTRACT))


def saved(folder, data):
    (folder / "c.docx").write_bytes(data)
    return read_document(folder / "c.docx")


def edit(document, old, new, comment=""):
    start = document.text.index(old)
    return Edit(start, start + len(old), new, comment)


def accepted(data):
    assert validate_docx(data) == []
    return parse_document(data, id="c").text


def body(data):
    package = Package(data)
    return package.root(package.main)


def tracked(data, kind):
    return [text for e in body(data).iter(W + kind) if (text := "".join(e.itertext()))]


def comments(data):
    return [comment.text for comment in docx.Document(io.BytesIO(data)).comments]


def commented(data):
    """The words inside comment ranges."""
    words, depth = "", 0
    for element in body(data).iter():
        depth += (element.tag == f"{W}commentRangeStart") - (element.tag == f"{W}commentRangeEnd")
        words += (element.text or "") * bool(depth)
    return words


def test_only_the_words_that_differ_are_tracked(contract):
    old = "Buyer shall pay within fifteen (15) days of the invoice."
    redline = write_redline(contract, [edit(contract, old, old.replace("shall", "may"), "Why")])
    assert (tracked(redline.data, "del"), tracked(redline.data, "ins")) == (["shall"], ["may"])
    assert comments(redline.data) == ["Why"]
    assert commented(redline.data) == old.replace("shall", "shallmay")
    assert (redline.applied, redline.comment_only) == (1, 0)


@pytest.mark.parametrize(
    ("old", "new"),
    [
        ("$5 each", "$4 each"),
        ("Supply Agreement", "Draft\n\nSupply Agreement"),
        ("(a) charge interest; and\n\n(b) suspend deliveries.", "(a) suspend deliveries."),
        ("(a) charge interest; and", "(a) charge interest; and\n\n(b) suspend orders; and"),
        ("every year.", "every year.\n\n2.2 Seller bears all taxes."),
        ("may:\n\n(a) charge interest; and\n\n(b) suspend", "may suspend"),
        ("2.1 Review. Prices are reviewed every year.", ""),
    ],
)
def test_accepting_gives_the_edit_and_rejecting_the_original(contract, program, old, new):
    program("pandoc")
    change = edit(contract, old, new, "Why")
    data = write_redline(contract, [change]).data
    wanted = intended(contract.text, [change]).strip()
    if contract.format == "docx" and "orders" in new:
        wanted = wanted.replace("(b) suspend deliveries", "(c) suspend deliveries")
    assert accepted(data).replace("|", "").split() == wanted.replace("|", "").split()
    assert len(body(data).findall(f".//{W}tc")) == 4
    assert pandoc(data, "reject") == pandoc(write_redline(contract, []).data, "reject")


def test_an_overlapping_edit_is_proposed_in_a_comment(contract):
    edits = [edit(contract, "fifteen (15) days", "a month"), edit(contract, "days", "weeks", "Or")]
    redline = write_redline(contract, [*edits, edit(contract, "Bolts", None, "Which?")])
    assert (redline.applied, redline.comment_only) == (1, 2)
    assert comments(redline.data) == ["Or\nProposed wording: weeks", "Which?"]
    assert "within a month of" in accepted(redline.data)


def test_markup_and_control_characters_stay_text(contract):
    nasty = '</w:t><w:evil a="1"/>&amp; ]]>'
    changes = [edit(contract, "interest", nasty + "\x00\ud800", nasty + "\x1b")]
    data = write_redline(contract, changes, author=nasty).data
    assert nasty + "\ufffd\ufffd" in accepted(data)
    assert comments(data) == [nasty + "\ufffd"]
    assert next(body(data).iter(f"{W}ins")).get(f"{W}author") == nasty


def test_a_second_author_keeps_the_first_ones_changes(tmp_path):
    contract = saved(tmp_path, write_plain(CONTRACT))
    first = [edit(contract, "fifteen (15)", "ten full working", "Theirs")]
    contract = saved(tmp_path, write_redline(contract, first, author="Them").data)
    data = write_redline(contract, [edit(contract, "full", "clear", "Ours")], author="Us").data
    authors = [(e.get(f"{W}author"), "".join(e.itertext())) for e in body(data).iter(f"{W}ins")]
    assert authors == [("Them", "ten "), ("Them", "full"), ("Us", "clear"), ("Them", " working")]
    assert tracked(data, "del") == ["fifteen (15)", "full"]
    assert comments(data) == ["Theirs", "Ours"]
    assert "within ten clear working days" in accepted(data)


def test_new_words_take_the_formatting_of_the_old(tmp_path):
    contract = saved(tmp_path, write_plain(CONTRACT))
    changes = [edit(contract, "Payment", "Invoices"), edit(contract, "If Buyer", "Only If Buyer")]
    insertions = body(write_redline(contract, changes).data).iter(f"{W}ins")
    assert [e.find(f".//{W}b") is not None for e in insertions] == [True, False]


def test_a_struck_cross_reference_loses_its_field(tmp_path):
    mark = '<w:r><w:fldChar w:fldCharType="{}"/></w:r>'.format
    field = f"{mark('begin')}<w:r><w:instrText>REF a</w:instrText></w:r>{mark('separate')}"
    xml = f"<w:p><w:r><w:t>See§</w:t></w:r>{field}<w:r><w:t>4.2</w:t></w:r>{mark('end')}</w:p>"
    contract = saved(tmp_path, new_docx(xml))
    data = write_redline(contract, [edit(contract, "4.2", "9")]).data
    assert accepted(data) == "See§9"
    assert [e.tag for e in body(data)[0][0]][-1] == f"{W}ins"
    assert {e.getparent().getparent().tag for e in body(data).iter(f"{W}fldChar")} == {f"{W}del"}


def test_hard_wrapped_text_flows_again():
    text = "1. Fees. The Buyer shall pay every invoice that the Seller sends within\n30 days."
    contract = document_from_text(text, id="c")
    data = write_redline(contract, [Edit(0, len(text), text.replace("30", "45"))]).data
    assert (tracked(data, "ins"), accepted(data)) == (["45"], text.replace("\n30", " 45"))


def test_a_source_that_changed_since_it_was_read_is_refused(tmp_path):
    contract = saved(tmp_path, write_plain(CONTRACT))
    contract.source.write_bytes(write_plain("Another contract."))
    with pytest.raises(PlaybookError, match=r"c\.docx: has changed"):
        write_redline(contract, [])


@pytest.mark.parametrize("form", ["markdown", "docx"])
@given(st.data())
def test_any_edits_at_any_offsets_give_their_words(form, data):
    text = CONTRACT.split("## 2.")[0].replace("(a)", "Then").replace("(b)", "Or")
    text = text.replace("1.1", "").replace("1.2", "").replace("1.", "")
    source = write_plain(text)
    document = (
        parse_document(source, id="c") if form == "docx" else document_from_text(text, id="c")
    )
    offsets = sorted(
        data.draw(st.lists(st.integers(0, len(document.text)), min_size=2, max_size=8))
    )
    wording = st.lists(st.sampled_from(["pay", " ", "\n", "\n\n", "é", "\t", "<"]), max_size=5)
    spans = zip(offsets[::2], offsets[1::2], strict=False)
    edits = [Edit(start, end, "".join(data.draw(wording)), "Why") for start, end in spans]
    redline = write_redline(document, edits, source=source)
    assert validate_docx(redline.data) == []
    assert typed_text(redline.data, []) == squeezed(intended(document.text, edits))
    assert len(comments(redline.data)) == len(edits)


@given(*[st.lists(st.sampled_from(["a", "be", ",", " ", "sea", "4.2"])).map("".join)] * 2)
def test_word_changes_lead_from_old_to_new(old, new):
    edits = [Edit(*change) for change in word_changes(old, new)]
    assert intended(old, edits).split() == new.split()


def test_real_files_pass_an_independent_reader(shared, program):
    program("pandoc")
    names = [
        "revisions/RP0[01][15]*",
        "revisions/Comment*",
        "contracts/*offer*",
        "contracts/*pilot*",
    ]
    paths = [path for name in names for path in sorted((shared / "data/docx").glob(name))]
    assert len(paths) > 4
    for path in paths:
        document = read_document(path)
        edits = random_edits(document, random.Random(1))
        assert False not in check(document, edits).values(), path.name
        before = zipfile.ZipFile(path)
        after = zipfile.ZipFile(io.BytesIO(write_redline(document, edits).data))
        assert after.read("word/styles.xml") == before.read("word/styles.xml")
        assert set(before.namelist()) <= set(after.namelist())


def test_libreoffice_opens_a_redline_and_shows_its_numbers(tmp_path, program):
    contract = saved(tmp_path, write_plain(CONTRACT))
    saved(tmp_path, write_redline(contract, [edit(contract, "year.", "year at cost.", "Why")]).data)
    profile = f"-env:UserInstallation={(tmp_path / 'profile').as_uri()}"
    command = [program("soffice"), profile, "--headless", "--convert-to", "txt:Text", "c.docx"]
    subprocess.run(command, cwd=tmp_path, check=True, capture_output=True, timeout=120)
    shown = " ".join((tmp_path / "c.txt").read_text("utf-8-sig").split())
    assert "(b) suspend deliveries" in shown
    assert "2.1 Review. Prices are reviewed every year at cost." in shown


def test_plain_numbers_are_automatic_unless_out_of_sequence():
    markdown = CONTRACT + "\n2.7 **Odd.** A gap.\n\n## Schedule 1\n\n1. Term. One year.\n"
    data = write_plain(markdown)
    assert squeezed(accepted(data)) == squeezed(document_from_text(markdown, id="c").text)
    typed = "".join(body(data).itertext())
    assert "2.7" in typed
    assert not any(label in typed for label in ("1.2", "(a)", "1. Term"))


def test_a_memo_holds_its_blocks():
    blocks = [Heading("Issues"), Text("One\nTwo", "Note:"), Table(["A", "B"], [["<1>", "2"]])]
    text = accepted(write_memo("Memo", blocks))
    assert text == "Memo\n\nIssues\n\nNote: One\n\nTwo\n\nA | B\n\n<1> | 2"


@pytest.mark.parametrize(
    ("old", "new", "fault"),
    [
        (b"w:delText", b"w:t", "not marked as deleted"),
        (b"w:commentRangeEnd", b"w:bookmarkEnd", "lacks its start or its end"),
        (b'<w:commentReference w:id="1"', b'<w:commentReference w:id="77"', "but missing"),
        (b"w:author", b"w:nobody", "no author"),
        (b"</w:body>", b"", "damaged XML"),
    ],
)
def test_validation_finds_what_word_would_refuse(old, new, fault):
    contract = document_from_text(CONTRACT, id="c")
    data = write_redline(contract, [edit(contract, "Buyer", "Seller", "Why")]).data
    archive = zipfile.ZipFile(io.BytesIO(data))
    broken = pack((name, archive.read(name).replace(old, new)) for name in archive.namelist())
    assert fault in " ".join(validate_docx(broken))
