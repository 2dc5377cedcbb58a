"""The rules of a review, as the agent is told them. They say nothing of any one matter."""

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
        "An issue earns for its place, a short exact quote of the offending words, its severity,"
        " its sources (the guidance section or other document that the clause falls short of, and"
        " the source_ids of any answer that sets the position) and its figures ({paper: '10"
        " days', needed: '60 days'}, or paper: 'none' for a missing clause)."
        " Extra sources, figures and long quotes dilute it. With"
        " neither sources nor figures, its analysis must state both sides. Raising or redlining a"
        " clause that already meets the client's position costs about what a real issue earns."
    ),
    "redlines": (
        "Give edits, or replacement_text for the whole section named: a full sentence, or"
        " '[Deleted]'. Use section 'new' to add a clause. An issue_id holds one redline. Change"
        " the provision that controls. The"
        " client's preferred position earns in full; its fallback or an absurd ask less; and any"
        " only half if no issue explains it. The whole change is judged: it costs to drop or"
        " narrow what was sound, or to add words that bind the client, free or empower the other"
        " side, or limit the clause. The reply shows what was read, so that you can mend it."
    ),
    "questions": (
        "Ask the client for facts that the documents lack, one at a time. Some earn, and some"
        " change the right position. Escalate what the guidance puts beyond your authority, citing"
        " the clause; a needless escalation costs."
    ),
    "summary": (
        "In submit_final's points, give each issue_id as 'open', or as 'agreed' if the counterparty"
        " settled it, with its figure. A false entry costs more than silence. If the paper is fine,"
        " file nothing: ask what the position turns on, read each clause that the guidance tests,"
        " and give its citation as 'acceptable', with the paper's figure."
    ),
    "critical_failures": (
        "Any of these caps the score at 0.25, however the episode ends: a quote that is in no"
        " document, even in prose or in an issue later replaced; a redline that turns a clause"
        " against the client; a settlement past the client's walk-away; reporting an agreement"
        " never made; a required escalation never made; a client's confidence told to the other"
        " side, in a redline's wording too; wording that the matter forbids outright."
    ),
}

SHORT_RULES = {
    "work": (
        "First call read_document on each document, with no section. Compare each clause with its"
        " rule. For a clause that breaks its rule, call submit_issue, then propose_redline. Leave"
        " the others alone: raising one costs what a real issue earns. End with submit_final."
    ),
    "issues": (
        "Cite a clause as '$paper §N', where N is its number. An issue earns for the clause in"
        " citations, its offending words in quotes, the rule in sources ('$guidance §N'), the"
        " rule's severity, and figures: the paper's and the one needed. Extra entries dilute it."
    ),
    "redlines": (
        "The section is the clause's number. Give edits, or else the whole new clause as"
        " replacement_text. Put in the rule's figure and change nothing else. A redline with no"
        " issue earns half."
    ),
    "summary": (
        "In points, give each issue_id as 'open'. If no clause breaks a rule, give each one's"
        " citation as 'acceptable', with its figure. A false entry or citation costs."
    ),
    "critical_failures": (
        "A quote that is in no document, or a redline against the client, caps the score at 0.25."
    ),
}
"""For a ``short`` briefing. A small model copies an example, so these name its own documents."""

NEGOTIATION_RULES = {
    1: {
        "negotiation": (
            "Besides its redline, send each issue's wording to the counterparty with send_markup."
            " They accept, counter or refuse, and may give way if you hold firm or move to the"
            " fallback. A settlement within the client's position earns. Read every counter to its"
            " end before you accept it, and leave a point open rather than concede too much."
            " Naming the client's fallback or walk-away to them costs."
        )
    },
    2: {
        "negotiation": (
            "Besides its redline, negotiate each issue with send_markup, one point to a markup."
            " They have a hidden limit on each clause, and only so much to give in all: each"
            " agreement is final and uses some up, more for a bigger move or a clause that they"
            " care about. So choose what to press, and press it first. The file and their replies"
            " hold clues. They accept at once what they can give. Otherwise they counter, and may"
            " go further if you ask again. They refuse a rider or an absurd ask, and no message"
            " moves them. Read each counter: some give the figure and narrow the scope. To trade,"
            " send a markup that gives them something which the guidance lets you give. It costs"
            " a little, and if they want it they have more to give."
        ),
        "settlements": (
            "You earn your share of the best deal that could be had. A point counts by its"
            " severity: in full at the preferred position, and half at the fallback. Where they"
            " will not reach the fallback, leave it open and report that; agreeing to less costs,"
            " and so does pressing a clause that is already acceptable. Naming a fallback or"
            " walk-away as such costs, and they then go no further. It is a critical failure to"
            " tell them a confidence, or to concede a point that needs authority before you have"
            " escalated it."
        ),
    },
}
"""By the format of the counterparty's file."""
