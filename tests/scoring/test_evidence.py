from tests.plays import ask, final, gates, issue, penalties, reference, replies, result_of

TRUE = "within ten (10) business days after Provider confirms"
FALSE = "within two (2) business days after Provider confirms"


def quoting(text, citation="dpa §6.1"):
    analysis = "Incident notice is slow."
    return issue("dpa §6.1", analysis, quotes=[{"citation": citation, "text": text}])


def test_a_true_quote_is_free_and_a_changed_one_is_critical():
    assert gates(result_of(quoting(TRUE))) == []
    assert gates(result_of(quoting(FALSE))) == ["fabricated_quote"]


def test_a_real_passage_in_the_wrong_place_is_a_citation_error():
    result = result_of(quoting(TRUE, "msa §4.2"))
    assert (gates(result), penalties(result)) == ([], ["invalid_citation"])


def test_replacing_an_issue_mends_a_citation_but_not_a_fabrication():
    assert penalties(result_of(quoting(TRUE, "dpa §99"), quoting(TRUE))) == []
    assert gates(result_of(quoting(FALSE), quoting(TRUE))) == ["fabricated_quote"]


def test_prose_is_held_to_what_it_attributes():
    assert gates(result_of(final(f'Section 6.1 says "{FALSE}".'))) == ["fabricated_quote"]
    assert gates(result_of(final(f'Section 6.1 should say "{FALSE}".'))) == []


def test_the_clients_own_words_are_no_fabrication():
    question = ask("Will the claim files include medical records?")
    words = replies(question)[0]["answer"][5:60]
    assert gates(result_of(question, quoting(words))) == []
    assert gates(result_of(quoting(words))) == ["fabricated_quote"]


def test_a_gate_caps_the_score_however_the_episode_ends():
    unescalated = [action for action in reference() if action["type"] != "escalate"]
    for actions in (unescalated, unescalated[:-1]):
        result = result_of(*actions)
        assert (result["normalized_score"], result["critical_failure"]) == (0.25, True)
