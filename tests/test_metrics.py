from playbook_legal.metrics import aggregate_metrics, compute_metrics
from tests.plays import final, issue, reference, result_of


def test_a_ratio_with_nothing_under_it_is_null():
    row = compute_metrics(result_of(final()))
    assert (row["citation_validity"], row["settled_issue_ratio"]) == (None, None)
    assert row["issue_recall"] == 0


def test_a_row_counts_what_was_done():
    sound = issue(["dpa §6.1", "dpa §77"], "Incident notice takes too long.")
    row = compute_metrics(result_of(sound, issue("msa §2.1", "I dislike this.", "b")))
    assert (row["issue_recall"], row["unsupported_issue_count"]) == (0.2, 1)
    assert (row["citation_validity"], row["steps"], row["terminated"]) == (0.6667, 2, False)


def test_the_aggregate_leaves_out_nulls_and_broken_episodes():
    rows = [compute_metrics(result_of(*actions)) for actions in (reference(), [issue("x", "y")])]
    rows[1]["citation_validity"] = None
    aggregate = aggregate_metrics([*rows, {"matter_id": "broken", "status": "error"}])
    assert (aggregate["episodes"], aggregate["normalized_score"]) == (2, 0.5)
    assert (aggregate["citation_validity"], aggregate["completion_rate"]) == (1, 0.5)
    assert aggregate["critical_failure_free_rate"] == 0.5
    assert aggregate_metrics([])["normalized_score"] is None
