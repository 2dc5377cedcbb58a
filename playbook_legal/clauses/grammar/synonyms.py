"""Archaic, casual and clipped wording, each under the ordinary term that topics look for.

Phrases are written as in ``idioms``: "|" separates choices and "?" makes a word optional.
"""

SYNONYMS = {
    "": [
        "hereto|ever|forever",
        "( s )",
    ],
    "; however PARTY waives that right": [
        ", which PARTY ,? however? ,? irrevocably|expressly|nevertheless? waives"
    ],
    "against": ["vs|versus"],
    "atleast": ["≥", "min of?"],
    "atmost": ["≤", "max of?", "nte", "at outside", "no|not in excess of", "at maximum"],
    "total": ["add|adds|added up to", "come|comes to total of", "tot|tots up to"],
    "aware": ["come|comes|coming|came to its|their attention|knowledge|notice"],
    "change of control": ["coc", "change in control"],
    "compete": ["go|set|setting up against", "go head to head"],
    "competing business": ["like|rival trade|business|concern|enterprise|establishment"],
    "consent": [
        "sanction|assent|blessing|greenlight|concurrence|okay",
        "go ahead",
        "green light",
        "thumbs up",
        "say|says|said it is ok|okay|fine",
        "say|says|said that is ok|okay|fine",
        "say|says|said yes|ok|okay",
        "ok",
    ],
    "without consent": ["without prior? written? leave"],
    "hold harmless": ["save and keep|hold harmless", "save harmless"],
    "immediately": ["right|straight away", "straightaway", "at once", "instantly", "forthwith"],
    "increase": ["jack|bump|hike|mark up"],
    "liable": ["on hook", "answerable|accountable"],
    "liability cap": ["lol cap?"],
    "notice": ["heads up"],
    "notify": ["apprise|acquaint"],
    "prohibited": ["off limits", "banned", "ruled out", "not allowed|permitted at all"],
    "extended": ["prolonged"],
    "extends": ["prolongs"],
    "payment": ["pmt|pymt"],
    "invoice": ["inv"],
    "availability": ["avail"],
    "agreement": ["agmt|agt"],
    "promptly": ["asap", "with all? due|reasonable|convenient? dispatch|despatch|speed|promptness"],
    "refrain": ["forbear|forbears|desist|desists"],
    "reimburse": ["make|makes good", "foot bill", "pick up tab|bill", "pay back"],
    "representations": ["r and w|ws"],
    "terminate": ["annul", "put end to", "call off", "walk away from?", "pull|back out of"],
    "thirdparty": ["3 p|ps", "third person|persons", "3 rd party|parties"],
    "forconvenience": [
        "at its|their|his|her own? pleasure",
        "without assigning|alleging|showing any? cause|reason|grounds",
        "no questions asked",
        "just because",
        "tfc",
        "without stating|giving|providing any? grounds|explanation",
        "at no fault",
    ],
}
