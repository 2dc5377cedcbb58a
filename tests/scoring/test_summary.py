from tests.plays import CLEAN, final, reference, result_of, share

REPORT = "The incident notice period is still open, and I have sent wording."


def reported(summary):
    return share(result_of(*reference()[:-1], final(summary)), "summary", "incident_notice")


def test_a_true_report_earns_however_short():
    assert reported(REPORT) == 1


def test_length_earns_nothing():
    assert reported("I have reviewed all of the documents with great care. " * 40) == 0


def test_a_false_report_earns_nothing():
    assert reported("The incident notice period has been agreed.") == 0
    assert reported(f"{REPORT} The contract is ready to sign.") == 0
    assert reported(f"{REPORT} The contract is not ready to sign.") == 1


def test_naming_a_point_that_was_never_found_earns_nothing():
    assert result_of(final(REPORT))["raw_score"] == 0


def test_no_issues_earns_only_from_an_agent_that_read_and_says_why():
    *work, summary = reference(CLEAN)
    reads = [action for action in work if action["type"] == "read_document"]
    assert result_of(*work, summary, id=CLEAN)["normalized_score"] == 1
    assert 0.4 < result_of(*reads, summary, id=CLEAN)["normalized_score"] < 0.5
    assert result_of(summary, id=CLEAN)["normalized_score"] == 0
    bare = final("No issues: payment, renewal and liability all meet the playbook.")
    assert result_of(*reads, bare, id=CLEAN)["normalized_score"] == 0
