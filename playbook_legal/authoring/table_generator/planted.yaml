# The clauses that the three columns ask about, in the notation of wording.yaml.

# Each limb of a definition is written as a thing ("means ...") and as an event ("occurs if ...").
limbs:
  thing:
    voting:
      - "the acquisition by any person or group{ (within the meaning of Section 13(d) of the Exchange Act)|}, directly or indirectly, of $threshold of the {outstanding voting securities|total voting power} of $buyer"
      - "{a|any} transaction or series of related transactions by which a third party comes to hold $threshold of the voting {shares|stock} of $buyer"
      - "the transfer to one holder, or to holders acting in concert, of shares carrying $threshold of the votes in $buyer"
    merger:
      - "a merger or consolidation of $buyer {with or into another entity|after which its former owners no longer control the surviving entity}"
      - "{any|an} amalgamation, merger or similar business combination to which $buyer is a party and which it does not survive"
    assets:
      - "{a|the} sale{, lease| } or other disposition of all or substantially all of the assets of $buyer"
      - "the disposal by $buyer of the whole or substantially the whole of its {business and assets|undertaking}"
    board:
      - "the replacement of a majority of the directors of $buyer within any period of {twelve|twenty-four} months"
      - "a change in the board of $buyer that leaves the directors now in office without a majority of its seats"
    liquidation:
      - "the {liquidation or dissolution|winding up} of $buyer"
  event:
    voting:
      - "any person or group becomes the beneficial owner of $threshold of the {voting power|voting securities} of $buyer"
      - "$threshold of the voting {rights in|stock of} $buyer {passes|is transferred} to a single third party"
    merger:
      - "$buyer merges or consolidates with another {company|entity}{ and is not the survivor|}"
      - "$buyer completes a merger in which its {owners|shareholders} cease to control the combined business"
    assets:
      - "$buyer {sells|sells or otherwise disposes of} all or substantially all of its assets"
    board:
      - "the incumbent directors of $buyer cease to make up a majority of its board"
    liquidation:
      - "$buyer {is dissolved or wound up|adopts a plan of complete liquidation}"
openings:
  thing: ["“$coc” $means", "“$coc” $means any of the following:"]
  event: ["A “$coc” {occurs if|is deemed to occur when}", "A “$coc” $shall be deemed to have occurred if"]
exception:
  - ", but does not include a transaction with an Affiliate of $buyer or with its founding investors"
  - ", in each case other than in a public offering or a financing led by its existing investors"

consent:
  board:
    - "$buyer $shall not undergo a $coc, or assign this Agreement, without the prior approval of the board of directors of $seller."
    - "No $coc of $buyer may be completed during the Earn-Out Period unless the directors of $seller have first approved it by resolution."
  board_proviso:
    - "Neither party may assign this Agreement without the prior written consent of the other, which $shall not be unreasonably withheld; provided, however, that in the case of a $coc of $buyer such consent is effective only if given by resolution of the board of directors of $seller."
    - "$buyer may assign this Agreement to an Affiliate or pledge it to its lenders without consent, and remains liable if it does so, provided that no $coc of $buyer $shall take effect until the board of $seller has approved it in writing."
    - "This Agreement binds the successors of each party, and $buyer may reorganize its group as it sees fit, save that a $coc of $buyer requires the prior consent of $seller, acting through its board of directors."
    - "A $coc of $buyer is treated as an assignment and needs the written consent of $seller. The officers of $seller may discuss a request and ask for information about it; provided that only its board of directors may grant that consent."
  written:
    - "$buyer $shall not assign this Agreement or undergo a $coc without the prior written consent of $seller{, which $shall not be unreasonably withheld or delayed|}."
    - "Neither this Agreement nor any right under it may be {assigned|transferred}, whether by $coc, operation of law or otherwise, unless the other party has first agreed in writing."
    - "Any $coc of $buyer during the Earn-Out Period is subject to the prior written approval of $seller. Any officer of $seller may sign that approval, and no resolution of its board is needed."
    - "Before it completes a $coc, $buyer $shall obtain the written consent of $seller, which $shall answer a request within $short_period."
  shareholder:
    - "$buyer may not assign this Agreement or complete a $coc without the approval of the {shareholders|stockholders} of $seller{ in general meeting|}."
  notice:
    - "A $coc of $buyer does not require the consent of $seller, but $buyer $shall notify $seller in writing within $short_period after it occurs."
    - "$buyer may assign this Agreement to its successor in a $coc without consent, so long as it gives $seller prompt written notice."
  none:
    - "$buyer may assign this Agreement, and may undergo a $coc, without the consent of $seller or any notice to it."
    - "No consent or approval of $seller is required for a $coc of $buyer or for an assignment of this Agreement to its successor."
successors: "This Agreement binds and benefits the parties and their successors. It confers no right on any other person."

termination:
  notice:
    - "Either party may terminate this Agreement {for any reason|without cause|at any time} {on|upon|by giving} {not less than |at least |}$notice_of {prior |}written notice to the other."
    - "$seller may {end|terminate} this Agreement by written notice, and the termination takes effect $notice after the notice is {given|delivered}."
    - "This Agreement may be terminated by $buyer for its convenience, provided that it has notified $seller in writing {at least|no fewer than} $notice before the date of termination."
    - "A party that wishes to withdraw from this Agreement may do so, but only after it has given the other $notice_of notice in writing."
  notice_and_cure:
    - "If a party commits a material breach and has not {cured|remedied} it within $cure after being asked to do so, the other may terminate this Agreement on $notice_of written notice."
    - "Either party may terminate this Agreement by giving $notice_of written notice where a material breach by the other remains uncured at the end of a cure period of $cure."
  notice_on_control:
    - "Following a $coc of $buyer, including any sale of its business to a competitor of $seller, $seller may terminate this Agreement on $notice_of written notice."
  cure:
    - "A party may terminate this Agreement {at once|with immediate effect} if the other commits a material breach and fails to {cure|remedy} it within $cure after written notice of the breach."
    - "If a material breach is still uncured $cure after the party in breach received notice of it, the other party may terminate this Agreement immediately."
  control:
    - "$seller may terminate this Agreement immediately if $buyer undergoes a $coc in favor of a competitor of $seller, in which case all unpaid earn-out amounts fall due."
    - "If a $coc of $buyer occurs, or $buyer announces a takeover by a competitor, $seller may terminate this Agreement forthwith and call for the deferred consideration."
  mutual:
    - "The parties may terminate this Agreement at any time by mutual written {agreement|consent}."
  outside_date:
    - "Either party may terminate this Agreement if the Closing has not occurred within {120|150|210} days after the date of this Agreement, unless its own default caused the delay."
