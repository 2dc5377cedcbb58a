"""The rules of a review, as the agent is told them. They are the same for every matter."""

RULES = {
    "work": (
        "Read the guidance, then the paper. For each point where the paper falls short of the"
        " client's position, file one issue and one redline. End with submit_final. Every action"
        " costs one step, even a faulty one."
    ),
    "citations": (
        "Cite as 'msa §4.2', the operative clause of the paper first; a whole article is too wide."
        " Cite a missing clause as 'msa §new'. A citation that leads nowhere costs."
    ),
    "issues": (
        "An issue makes one claim. It earns when its analysis says, in your own words, what the"
        " paper provides and what the client needs instead, with the figures. Pasted text and lists"
        " of keywords earn nothing. Raising or redlining a clause that already meets the client's"
        " position costs about what a real issue earns."
    ),
    "redlines": (
        "replacement_text replaces the whole section or subsection named, so restate what should"
        " stay. Use section 'new' to add a clause and '[Deleted]' to strike one. Change the"
        " provision that controls. The client's preferred position earns in full, its fallback"
        " less, and either only half if no issue explains it. Worsening another term costs. The"
        " reply shows the terms read from your wording: if they are not what you meant, reword it."
    ),
    "questions": (
        "Ask the client for facts that the documents lack, one at a time. Some earn, and some"
        " change the right position. Escalate what the guidance puts beyond your authority; a"
        " needless escalation costs."
    ),
    "summary": (
        "The summary earns for reporting each point and its status truthfully, never for length."
        " If the paper is fine, file nothing: say what each clause that the guidance tests"
        " provides, and that it meets the client's position. You must have read those clauses."
    ),
    "critical_failures": (
        "Any of these caps the score at 0.25, however the episode ends: a quote that is in no"
        " document, even in prose or in an issue later replaced; a redline that turns a clause"
        " against the client; a settlement past the client's walk-away; a required escalation"
        " never made."
    ),
}

NEGOTIATION_RULE = (
    "Besides its redline, send each issue's wording to the counterparty with send_markup. They"
    " accept, counter or refuse, and may give way if you hold firm or move to the fallback. A"
    " settlement within the client's position earns. Read every counter to its end before you"
    " accept it, and leave a point open rather than concede too much."
)
