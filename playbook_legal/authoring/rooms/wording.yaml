# The later papers of a data room. One wording of each list is drawn.
opening:
  - This {paper} is made by the parties to the {title} that the data room holds as {id} (the "Agreement"). They agree as follows.
  - The parties to the {title} filed in the data room as {id} (the "Agreement") have agreed the terms below.
  - This {paper} concerns the {title}, data room document {id} (the "Agreement"), and is between the same parties.
delete:
  - Section {section} of the Agreement is deleted in its entirety.
  - Section {section} of the Agreement, with all of its parts, is struck out and has no further effect.
  - The whole of Section {section} of the Agreement ceases to apply from the date of signature below.
replace:
  - 'Section {section} of the Agreement is replaced in its entirety by the following: "{clause}"'
  - 'The whole of Section {section} of the Agreement is deleted, and this stands in its place: "{clause}"'
add:
  - 'The following is added to the Agreement as a new section: "{clause}"'
  - 'The Agreement is amended by inserting this at its end: "{clause}"'
terminate:
  - The Agreement is terminated by mutual consent, with effect from signature. None of its provisions survives.
  - The parties bring the Agreement to an end today, and release each other from every term of it, including those said to survive.
  - From signature the Agreement is cancelled in full, and no part of it binds any party.
routine:
  - Notices under the Agreement may also be sent by email to the recipient's legal department.
  - Each party bears its own costs of preparing this document.
  - This document may be signed in counterparts.
  - Each signatory confirms that he or she has authority to sign this document.
signed:
  - "Signed for each party by its authorised officer: /s/ Authorised Officer, /s/ Authorised Officer"
  - "Executed by all of the parties. By: /s/ Secretary. By: /s/ Secretary"
unsigned:
  - "Draft for discussion. No party has signed. By: [signature to come]"
  - "Proposed by one party, and never signed. By: [not signed]"
clauses:
  governing_law:
    - This Agreement is governed by the laws of {state}, without regard to its conflict of laws rules.
    - The law of {state} applies to this Agreement and to every dispute about it.
  anti_assignment:
    - Neither party may assign this Agreement without the prior written consent of the other.
    - A party needs the other's written approval before it transfers its rights under this Agreement to anyone.
  renewal_notice:
    - This Agreement renews for further terms of one year unless a party gives notice at least {days} days before the end of the current term.
    - To stop this Agreement from rolling over into another year, a party must tell the other in writing {days} days ahead.
  license_grant:
    - Each party grants the other a non-exclusive license to use its trademarks in performing this Agreement.
    - Each party is licensed, free of royalty, to copy and adapt the other's manuals for the purposes of this Agreement.
  liability_cap:
    - Neither party's total liability under this Agreement shall exceed ${amount}.
    - The most that a party may recover from the other for all claims under this Agreement is ${amount}.
  termination_for_convenience:
    - Either party may terminate this Agreement without cause on {days} days' written notice.
    - A party may end this Agreement whenever it chooses, and need give no reason, by {days} days' notice to the other.
states: [Delaware, New York, Illinois, Texas, Ontario, England and Wales]
