"""The library's wording means what it was built to mean, and a private library is held to that."""

import pytest

from playbook_legal.authoring.generator import Generator
from playbook_legal.authoring.generator.checking import library_faults, load_library
from playbook_legal.authoring.generator.library import Wording, merged, public_library, read_folder
from playbook_legal.clauses import read_terms
from playbook_legal.errors import PlaybookError
from playbook_legal.lint import lint_matter

PRIVATE = "$customer $shall pay each invoice within $value, by wire to the lockbox."


def library(tmp_path, text, encoding="utf-8"):
    folder = tmp_path / "wording"
    folder.mkdir()
    (folder / "ours.yaml").write_bytes(f"format_version: 1\r\n{text}\r\n".encode(encoding))
    return folder


def payment(wording):
    return f'clauses: {{payment: {{wordings: {{figure: ["{wording}"]}}}}}}'


@pytest.mark.parametrize("held_out", [False, True])
def test_the_reader_agrees_with_every_wording_at_every_value(held_out):
    assert list(library_faults(public_library(held_out))) == []


def test_overriding_anything_above_is_no_royalty_tier():
    given = "Licensee will pay a royalty of 6% of Net Sales."
    kept = "Notwithstanding anything above, Licensee will pay a royalty of 2% of Net Sales."
    assert read_terms(f"{given} {kept}", "royalty")["rate"].value == "2%"


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16"])
def test_private_wording_is_used_and_its_matters_pass_lint(tmp_path, encoding):
    generator = Generator("s", library=library(tmp_path, payment(PRIVATE), encoding))
    packages = map(generator.package, range(40))
    package = next(p for p in packages if b"lockbox" in p.files["documents/contract.md"])
    report = lint_matter(package.write(tmp_path))
    assert report.errors + report.warnings == []
    assert PRIVATE not in public_library().clauses["payment"].wordings["figure"]


def test_private_wording_adds_to_the_test_pool_too(tmp_path):
    wordings = load_library(library(tmp_path, payment(PRIVATE)), True).clauses["payment"].wordings
    assert wordings["figure"] == [
        *public_library(True).clauses["payment"].wordings["figure"],
        PRIVATE,
    ]


def test_a_library_that_gives_the_lease_the_usual_payment_clause_displaces_its_own(tmp_path):
    folder = library(tmp_path, "families: {lease: {articles: {money: {provisions: [payment]}}}}")
    provisions = (
        merged(public_library(), read_folder(folder, Wording).values()).families["lease"].provisions
    )
    assert "payment" in provisions and "rent_payment" not in provisions


def test_a_library_can_add_a_clause_to_a_family(tmp_path):
    added = """
clauses:
  indemnity:
    topic: ip_indemnity
    term: indemnitor
    subject: the infringement indemnity
    about: indemn*
    headings: [Claims]
    values: [both, provider]
    says: {both: a mutual indemnity, provider: an indemnity from $provider}
    wordings:
      both: [Each party $shall indemnify the other against third-party infringement claims.]
      provider: [$provider $shall indemnify $customer against third-party infringement claims.]
families: {supply: {articles: {exposure: {provisions: [indemnity]}}}}"""
    generator = Generator("s", difficulty="hard", library=library(tmp_path, added))
    packages = map(generator.package, range(200))
    package = next(p for p in packages if "indemnity" in [issue.id for issue in p.plan.issues])
    assert "product_indemnities" not in package.plan.family.provisions
    report = lint_matter(package.write(tmp_path))
    assert report.errors + report.warnings == []


@pytest.mark.parametrize(
    ("text", "message"),
    [
        (
            payment("$customer pays when it likes."),
            "should be 10 days, but the clause reader finds",
        ),
        (payment("$customer $shall pay each invoice within 30 days."), "finds 30 days in"),
        (payment("$custmer $shall pay within $value."), "$custmer is no placeholder"),
        (payment("Pay $5 within $value."), "write $$ for a dollar sign"),
        (payment(PRIVATE + " See @law."), "only routine text can hold a cross-reference"),
        (payment(PRIVATE + " {a|b}" * 7), "more than 64 combinations"),
        (payment(PRIVATE + " Overdue sums bear interest at 9% a year."), "also settles late_int"),
        ("clauses: {payment: {values: [30 days, 10 days]}}", "from least to most"),
        ("clauses: {payment: {wordings: {figures: [x]}}}", "'figures' is neither"),
        ("clauses: {payment: {wording: {}}}", "line 2: clauses.payment.wording: unknown key"),
        ("clauses: {paymnt: {headings: [Paying]}}", "clauses.paymnt: needs topic"),
        ("routine: {law: {wordings: [See @waiver.]}}", "@waiver is no article or required"),
        ("routine: {law: {wordings: [Invoices are due in 5 days.]}}", "must not settle payment"),
        ("routine: {extra: {headings: [A], wordings: [B]}}", "no family's article lists it"),
        ("families: {loan: {titles: [Loan]}}", "families.loan: needs practice_area"),
        ("families: {lease: {titles: [Lease of $what]}}", "one line with no placeholder"),
        ("phrases: {seen: [Ours]}", "phrases: unknown key"),
        ("names: [Two Words]", "should be one word"),
    ],
)
def test_a_faulty_library_is_refused_with_its_file_and_cause(tmp_path, text, message):
    with pytest.raises(PlaybookError) as refusal:
        Generator("s", library=library(tmp_path, text))
    assert "ours.yaml" in str(refusal.value)
    assert message in str(refusal.value)
