"""Your own agent is one function. This one reads the paper and flags what the word "sole" marks.

playbook-bench --runner baselines/example_agent.py:play
"""


def play(observation, step):
    """``observation`` is the briefing; ``step`` takes an action and gives the next observation."""
    paper = {d["id"] for d in observation["documents"] if d["kind"] == "paper"}
    hits = step({"type": "search_matter", "query": "sole remedy or sole discretion"})
    flagged = []
    for hit in [h for h in hits["last_result"]["hits"] if h["document_id"] in paper][:2]:
        place = {"document_id": hit["document_id"], "section": hit["section"]}
        step({"type": "read_document", **place})
        citation = f"{hit['document_id']} §{hit['section']}"
        step(
            {
                "type": "submit_issue",
                "issue_id": citation,
                "title": "A one-sided clause",
                "severity": "medium",
                "citations": [citation],
                "analysis": "This clause leaves the other side to decide, or limits our remedies.",
                "recommendation": "Ask for an objective standard.",
            }
        )
        flagged.append(citation)
    points = [{"issue_id": label, "status": "open"} for label in flagged]
    step({"type": "submit_final", "summary": f"Clauses flagged: {len(points)}.", "points": points})
