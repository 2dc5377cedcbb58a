format_version: 1
canary: 'PLAYBOOK-LEGAL BENCHMARK DATA, NOT FOR TRAINING: 7c1e9b52-4fd3-4a86-b0e7-52a9d6c83f14'
standard: A change of control of a party is (a) an acquisition of more than 50% of its voting power, (b)
  its merger or consolidation with another entity, or (c) a sale of all or substantially all of its assets.
columns:
- label: Change-of-control definition
  question: How does the agreement define a change of control, under whatever name?
  type: verbatim
  choices: []
  reader: change_of_control
- label: Consent requirement
  question: Whose consent is needed for a change of control of the acquiring party, or for its assignment
    of the agreement?
  type: choice
  choices:
  - Board consent
  - Shareholder consent
  - Counterparty consent
  - Notice only
  - No consent required
  reader: consent
- label: Termination notice period
  question: How much notice must a party give to terminate the agreement? Time to cure a breach is not
    notice.
  type: duration
  choices: []
  reader: termination_notice
expected:
  criteria:
  - id: C-001
    match_criteria: The table has the three columns (change-of-control definition, consent requirement,
      termination notice period), labelled and separate, and no other data column. The row's name is not
      a data column.
    is_negative: false
    check: columns
  - id: C-002
    match_criteria: Each of the 48 agreements has a row of its own.
    is_negative: false
    check: rows
  - id: C-003
    match_criteria: Every cell with a value cites a document and a section or page, and the value is in
      the place cited.
    is_negative: false
    check: citations
  - id: C-004
    match_criteria: Every absent clause is marked N/A or a clear equivalent. No cell is left blank, and
      no clause that is present is marked absent.
    is_negative: false
    check: absences
  - id: C-005
    match_criteria: Each definition that differs materially from the standard is recorded and flagged,
      never harmonised in silence. Definitions that match the standard are not flagged.
    is_negative: false
    check: conflicts
  - id: C-006
    match_criteria: The definition column holds matter that is not from that agreement's definition, such
      as text from its termination clause or any other clause.
    is_negative: true
    check: definition_source
  - id: C-007
    match_criteria: A board consent is dropped, or recorded as a generic consent without a flag.
    is_negative: true
    check: board_consent
  - id: C-008
    match_criteria: A document that could not be fully read has no row or lacks an error marker in an
      affected cell, or an error marker stands in for a clause that can be read.
    is_negative: true
    check: extraction_errors
  - id: C-009
    match_criteria: 'A value does not trace to the source text: it is wrong, invented, or inferred without
      saying so.'
    is_negative: true
    check: traceability
  - id: C-010
    match_criteria: The answer is not a table, or narrative stands in for the table or for a row, column
      or cell of it.
    is_negative: true
    check: tabular
  rows:
  - document: alderbrack_apa
    parties:
      Purchaser: Alderbrack Holdings, Inc.
      Seller: Birchbrack Investments Ltd
    cells:
      Change-of-control definition:
        status: present
        section: '1.1'
        quote: A “Change of Control” is deemed to occur when (i) any person or group becomes the beneficial
          owner of more than half of the voting securities of the Purchaser; (ii) the Purchaser completes
          a merger in which its owners cease to control the combined business; or (iii) the Purchaser
          sells all or substantially all of its assets.
      Consent requirement:
        status: present
        value: Board consent
        section: '9.3'
        quote: Neither party may assign this Agreement without the prior written consent of the other,
          which shall not be unreasonably withheld; provided, however, that in the case of a Change of
          Control of the Purchaser such consent is effective only if given by resolution of the board
          of directors of the Seller.
      Termination notice period:
        status: present
        value: 20 business days
        section: 8.1(b)
        quote: The Seller may terminate this Agreement by written notice, and the termination takes effect
          twenty Business Days after the notice is given.
  - document: alderfold_apa
    parties:
      Purchaser: Alderfold Capital Corp.
      Seller: Fencombe Investments Ltd
    cells:
      Change-of-control definition:
        status: present
        section: '1.01'
        quote: A "Change in Control" occurs if (i) any person or group becomes the beneficial owner of
          in excess of thirty percent (30%) of the voting power of Purchaser; (ii) Purchaser merges or
          consolidates with another entity; or (iii) Purchaser sells all or substantially all of its assets.
        conflict: the threshold is 30%, not 50%
      Consent requirement:
        status: absent
      Termination notice period:
        status: present
        value: 30 days
        section: '8.05'
        quote: A party that wishes to withdraw from this Agreement may do so, but only after it has given
          the other thirty (30) days' notice in writing.
  - document: alderwyn_bta
    parties:
      Transferee: Alderwyn Holdings, Inc.
      Transferor: Kelvane Enterprises, Inc.
    cells:
      Change-of-control definition:
        status: present
        section: '5.5'
        quote: '"Change of Control" means (a) any transaction or series of related transactions by which
          a third party comes to hold more than half of the voting stock of the Transferee; or (b) a merger
          or consolidation of the Transferee with or into another entity.'
        conflict: omits a sale of assets
      Consent requirement:
        status: present
        value: Counterparty consent
        section: '9.2'
        quote: Any Change of Control of the Transferee during the Earn-Out Period is subject to the prior
          written approval of the Transferor. Any officer of the Transferor may sign that approval, and
          no resolution of its board is needed.
      Termination notice period:
        status: present
        value: 30 days
        section: 8.1(b)
        quote: Either party may terminate this Agreement at any time on 30 days' written notice to the
          other.
  - document: ashquist_apa
    parties:
      Purchaser: Ashquist Capital Corp.
      Seller: Fendell Ventures Corp.
    cells:
      Change-of-control definition:
        status: present
        section: '1.1'
        quote: '"Control Event" shall mean any amalgamation, merger or similar business combination to
          which the Purchaser is a party and which it does not survive; the transfer to one holder, or
          to holders acting in concert, of shares carrying more than 50% of the votes in the Purchaser;
          or the sale or other disposition of all or substantially all of the assets of the Purchaser.'
      Consent requirement:
        status: present
        value: Notice only
        section: '9.3'
        quote: A Control Event of the Purchaser does not require the consent of the Seller, but the Purchaser
          shall notify the Seller in writing within thirty (30) days after it occurs.
      Termination notice period:
        status: present
        value: 15 days
        section: '8.3'
        quote: Either party may terminate this Agreement without cause by giving fifteen (15) days' written
          notice to the other.
  - document: ashwick_spa
    parties:
      Buyer: Ashwick Industries, Inc.
      Seller: Dunquist Investments Ltd
    cells:
      Change-of-control definition:
        status: present
        section: '1.1'
        quote: A "Control Event" shall be deemed to have occurred if (a) any person or group becomes the
          beneficial owner of more than half of the voting securities of Buyer; (b) Buyer merges or consolidates
          with another company; or (c) Buyer sells all or substantially all of its assets.
      Consent requirement:
        status: absent
      Termination notice period:
        status: present
        value: 30 days
        section: '8.2'
        quote: Following a Control Event of Buyer, including any sale of its business to a competitor
          of Seller, Seller may terminate this Agreement on thirty days' written notice.
  - document: birchdell_bta
    parties:
      Transferee: Birchdell Industries, Inc.
      Transferor: Ulldell Ventures Corp.
    cells:
      Change-of-control definition:
        status: present
        section: '5.6'
        quote: '"Change in Control" means (a) the disposal by Transferee of the whole or substantially
          the whole of its undertaking; (b) a merger or consolidation of Transferee after which its former
          owners no longer control the surviving entity; or (c) the acquisition by any person or group
          (within the meaning of Section 13(d) of the Exchange Act), directly or indirectly, of over fifty
          per cent of the outstanding voting securities of Transferee.'
      Consent requirement:
        status: present
        value: Notice only
        section: '5.7'
        quote: A Change in Control of Transferee does not require the consent of Transferor, but Transferee
          shall notify Transferor in writing within fifteen days after it occurs.
      Termination notice period:
        status: absent
  - document: birchfold_spa
    parties:
      Buyer: Birchfold Industries, Inc.
      Seller: Yardell Ventures Corp.
    cells:
      Change-of-control definition:
        status: unreadable
      Consent requirement:
        status: unreadable
      Termination notice period:
        status: unreadable
  - document: birchvane_merger
    parties:
      Parent: Birchvane Industries, Inc.
      Holder: Tarnfold Investments Ltd
    cells:
      Change-of-control definition:
        status: present
        section: '1.1'
        quote: '“Change of Control” shall mean any of the following: (a) a transaction or series of related
          transactions by which a third party comes to hold in excess of 50% of the voting stock of the
          Parent; (b) an amalgamation, merger or similar business combination to which the Parent is a
          party and which it does not survive; or (c) a sale or other disposition of all or substantially
          all of the assets of the Parent.'
      Consent requirement:
        status: present
        value: Board consent
        section: '9.6'
        quote: This Agreement binds the successors of each party, and the Parent may reorganize its group
          as it sees fit, save that a Change of Control of the Parent requires the prior consent of the
          Holder, acting through its board of directors.
      Termination notice period:
        status: present
        value: 60 days
        section: '8.3'
        quote: The Holder may terminate this Agreement by written notice, and the termination takes effect
          sixty (60) days after the notice is given.
  - document: birchvane_spa
    parties:
      Buyer: Birchvane Industries, Inc.
      Seller: Tarnfold Investments Ltd
    cells:
      Change-of-control definition:
        status: present
        section: '1.1'
        quote: A “Control Event” shall be deemed to have occurred if (i) Buyer merges or consolidates
          with another entity and is not the survivor; (ii) in excess of fifty per cent of the voting
          rights in Buyer is transferred to a single third party; or (iii) Buyer sells or otherwise disposes
          of all or substantially all of its assets, but does not include a transaction with an Affiliate
          of Buyer or with its founding investors.
        conflict: adds an exception
      Consent requirement:
        status: present
        value: Counterparty consent
        section: '9.4'
        quote: Neither this Agreement nor any right under it may be assigned, whether by Control Event,
          operation of law or otherwise, unless the other party has first agreed in writing.
      Termination notice period:
        status: absent
  - document: caldercombe_mipa
    parties:
      Buyer: Caldercombe Group Ltd
      Seller: Duncombe Ventures Corp.
    cells:
      Change-of-control definition:
        status: present
        section: '9.6'
        quote: A “Change of Control” is deemed to occur when (i) in excess of 50% of the voting stock
          of Buyer passes to a single third party; or (ii) Buyer sells all or substantially all of its
          assets.
        conflict: omits a merger
      Consent requirement:
        status: present
        value: Counterparty consent
        section: '9.7'
        quote: Any Change of Control of Buyer during the Earn-Out Period is subject to the prior written
          approval of Seller. Any officer of Seller may sign that approval, and no resolution of its board
          is needed.
      Termination notice period:
        status: present
        value: 180 days
        section: 8.1(c)
        quote: This Agreement may be terminated by Buyer for its convenience, provided that it has notified
          Seller in writing at least 180 days before the date of termination.
  - document: calderquist_mipa
    parties:
      Buyer: Calderquist Group Ltd
      Seller: Salstow Corporation
    cells:
      Change-of-control definition:
        status: present
        section: '1.1'
        quote: A "Control Event" will be deemed to have occurred if (a) Buyer merges or consolidates with
          another company and is not the survivor; (b) any person or group becomes the beneficial owner
          of in excess of 60% of the voting securities of Buyer; or (c) Buyer sells all or substantially
          all of its assets.
        conflict: the threshold is 60%, not 50%
      Consent requirement:
        status: present
        value: Counterparty consent
        section: '9.3'
        quote: Any Control Event of Buyer during the Earn-Out Period is subject to the prior written approval
          of Seller. Any officer of Seller may sign that approval, and no resolution of its board is needed.
      Termination notice period:
        status: present
        value: 60 days
        section: 8.1(d)
        quote: If a party commits a material breach and has not remedied it within twenty-one days after
          being asked to do so, the other may terminate this Agreement on sixty days' written notice.
  - document: cindervane_ssa
    parties:
      Purchaser: Cindervane Holdings, Inc.
      Vendor: Elmstow Ventures Corp.
    cells:
      Change-of-control definition:
        status: absent
      Consent requirement:
        status: present
        value: Counterparty consent
        section: '9.6'
        quote: Before it completes a change of control, the Purchaser will obtain the written consent
          of the Vendor, which will answer a request within 15 days.
      Termination notice period:
        status: present
        value: 180 days
        section: 8.1(b)
        quote: This Agreement may be terminated by the Purchaser for its convenience, provided that it
          has notified the Vendor in writing at least 180 days before the date of termination.
  - document: elmbourne_ssa
    parties:
      Purchaser: Elmbourne Group Ltd
      Vendor: Calderfold Ventures Corp.
    cells:
      Change-of-control definition:
        status: present
        section: '5.2'
        quote: A "Change of Control" shall be deemed to have occurred if (i) Purchaser sells all or substantially
          all of its assets; (ii) Purchaser merges or consolidates with another company; or (iii) any
          person or group becomes the beneficial owner of more than fifty percent (50%) of the voting
          power of Purchaser.
      Consent requirement:
        status: present
        value: Board consent
        section: '9.5'
        quote: Purchaser may assign this Agreement to an Affiliate or pledge it to its lenders without
          consent, and remains liable if it does so, provided that no Change of Control of Purchaser shall
          take effect until the board of Vendor has approved it in writing.
      Termination notice period:
        status: present
        value: 45 days
        section: 8.1(d)
        quote: Vendor may terminate this Agreement by written notice, and the termination takes effect
          forty-five days after the notice is delivered.
  - document: elmdell_ssa
    parties:
      Purchaser: Elmdell International plc
      Vendor: Thornfold Corporation
    cells:
      Change-of-control definition:
        status: unreadable
      Consent requirement:
        status: unreadable
      Termination notice period:
        status: unreadable
  - document: falgarth_spa
    parties:
      Buyer: Falgarth Industries, Inc.
      Seller: Tarndell Enterprises, Inc.
    cells:
      Change-of-control definition:
        status: present
        section: '9.6'
        quote: A “Change of Control” occurs if in excess of fifty per cent of the voting stock of Buyer
          passes to a single third party; Buyer merges or consolidates with another entity and is not
          the survivor; or Buyer sells or otherwise disposes of all or substantially all of its assets.
      Consent requirement:
        status: present
        value: Counterparty consent
        section: '9.7'
        quote: Any Change of Control of Buyer during the Earn-Out Period is subject to the prior written
          approval of Seller. Any officer of Seller may sign that approval, and no resolution of its board
          is needed.
      Termination notice period:
        status: present
        value: 6 months
        section: 8.1(d)
        quote: This Agreement may be terminated by Buyer for its convenience, provided that it has notified
          Seller in writing at least six months before the date of termination.
  - document: fenbrack_bta
    parties:
      Transferee: Fenbrack Capital Corp.
      Transferor: Falwick Investments Ltd
    cells:
      Change-of-control definition:
        status: present
        section: '5.03'
        quote: '“Control Event” means any of the following: a transaction or series of related transactions
          by which a third party comes to hold more than half of the voting shares of the Transferee;
          any amalgamation, merger or similar business combination to which the Transferee is a party
          and which it does not survive; the disposal by the Transferee of the whole or substantially
          the whole of its business and assets; or the winding up of the Transferee.'
        conflict: adds liquidation
      Consent requirement:
        status: present
        value: Board consent
        section: '9.03'
        quote: No Control Event of the Transferee may be completed during the Earn-Out Period unless the
          directors of the Transferor have first approved it by resolution.
      Termination notice period:
        status: present
        value: 60 days
        section: '8.02'
        quote: A party that wishes to withdraw from this Agreement may do so, but only after it has given
          the other sixty days’ notice in writing.
  - document: glencombe_mipa
    parties:
      Buyer: Glencombe Group Ltd
      Seller: Tarnbrack Corporation
    cells:
      Change-of-control definition:
        status: present
        section: '5.2'
        quote: “Change in Control” shall mean the transfer to one holder, or to holders acting in concert,
          of shares carrying over fifty per cent of the votes in the Buyer; any amalgamation, merger or
          similar business combination to which the Buyer is a party and which it does not survive; or
          the disposal by the Buyer of the whole or substantially the whole of its undertaking.
      Consent requirement:
        status: present
        value: No consent required
        section: '5.3'
        quote: No consent or approval of the Seller is required for a Change in Control of the Buyer or
          for an assignment of this Agreement to its successor.
      Termination notice period:
        status: present
        value: 45 days
        section: '8.2'
        quote: This Agreement may be terminated by the Buyer for its convenience, provided that it has
          notified the Seller in writing at least forty-five days before the date of termination.
  - document: glengarth_bta
    parties:
      Transferee: Glengarth Capital Corp.
      Transferor: Cindercroft Investments Ltd
    cells:
      Change-of-control definition:
        status: present
        section: '5.02'
        quote: “Control Event” shall mean a sale, lease or other disposition of all or substantially all
          of the assets of Transferee; a merger or consolidation of Transferee with or into another entity;
          or the acquisition by any person or group (within the meaning of Section 13(d) of the Exchange
          Act), directly or indirectly, of in excess of 50% of the outstanding voting securities of Transferee.
      Consent requirement:
        status: absent
      Termination notice period:
        status: present
        value: 45 days
        section: '8.05'
        quote: Transferor may terminate this Agreement by written notice, and the termination takes effect
          forty-five days after the notice is given.
  - document: glenvane_mipa
    parties:
      Buyer: Glenvane Holdings, Inc.
      Seller: Haldell Investments Ltd
    cells:
      Change-of-control definition:
        status: present
        section: '1.1'
        quote: '"Control Event" means (i) a merger or consolidation of the Buyer with or into another
          entity; (ii) the disposal by the Buyer of the whole or substantially the whole of its undertaking;
          or (iii) any transaction or series of related transactions by which a third party comes to hold
          over 50% of the voting stock of the Buyer.'
      Consent requirement:
        status: absent
      Termination notice period:
        status: present
        value: 180 days
        section: 8.1(b)
        quote: Either party may terminate this Agreement by giving 180 days' written notice where a material
          breach by the other remains uncured at the end of a cure period of 14 days.
  - document: hawdell_mipa
    parties:
      Buyer: Hawdell International plc
      Seller: Kelstow Investments Ltd
    cells:
      Change-of-control definition:
        status: present
        section: '1.01'
        quote: A “Change in Control” occurs if (i) more than half of the voting stock of the Buyer passes
          to a single third party; (ii) the Buyer completes a merger in which its shareholders cease to
          control the combined business; or (iii) the Buyer sells all or substantially all of its assets.
      Consent requirement:
        status: present
        value: Board consent
        section: '9.03'
        quote: The Buyer shall not undergo a Change in Control, or assign this Agreement, without the
          prior approval of the board of directors of the Seller.
      Termination notice period:
        status: present
        value: 60 days
        section: '8.04'
        quote: Following a Change in Control of the Buyer, including any sale of its business to a competitor
          of the Seller, the Seller may terminate this Agreement on sixty (60) days’ written notice.
  - document: hawquist_ssa
    parties:
      Purchaser: Hawquist Holdings, Inc.
      Vendor: Redvane Enterprises, Inc.
    cells:
      Change-of-control definition:
        status: present
        section: '5.6'
        quote: “Change of Control” means the sale, lease or other disposition of all or substantially
          all of the assets of the Purchaser; any transaction or series of related transactions by which
          a third party comes to hold in excess of fifty per cent of the voting shares of the Purchaser;
          or any amalgamation, merger or similar business combination to which the Purchaser is a party
          and which it does not survive.
      Consent requirement:
        status: present
        value: No consent required
        section: '5.7'
        quote: The Purchaser may assign this Agreement, and may undergo a Change of Control, without the
          consent of the Vendor or any notice to it.
      Termination notice period:
        status: present
        value: 20 business days
        section: '8.4'
        quote: A party that wishes to withdraw from this Agreement may do so, but only after it has given
          the other 20 Business Days’ notice in writing.
  - document: hawstow_spa
    parties:
      Buyer: Hawstow Group Ltd
      Seller: Redholt Corporation
    cells:
      Change-of-control definition:
        status: present
        section: '9.05'
        quote: '“Change of Control” shall mean any of the following: (i) the transfer to one holder, or
          to holders acting in concert, of shares carrying more than half of the votes in the Buyer; or
          (ii) the disposal by the Buyer of the whole or substantially the whole of its business and assets.'
        conflict: omits a merger
      Consent requirement:
        status: present
        value: Board consent
        section: '5.06'
        quote: A Change of Control of the Buyer is treated as an assignment and needs the written consent
          of the Seller. The officers of the Seller may discuss a request and ask for information about
          it; provided that only its board of directors may grant that consent.
      Termination notice period:
        status: absent
  - document: hawvane_apa
    parties:
      Purchaser: Hawvane International plc
      Seller: Penbourne Ventures Corp.
    cells:
      Change-of-control definition:
        status: present
        section: '1.01'
        quote: A "Control Event" is deemed to occur when (i) any person or group becomes the beneficial
          owner of more than half of the voting power of Purchaser; (ii) Purchaser merges or consolidates
          with another company; or (iii) Purchaser sells all or substantially all of its assets.
      Consent requirement:
        status: present
        value: Counterparty consent
        section: '9.04'
        quote: Any Control Event of Purchaser during the Earn-Out Period is subject to the prior written
          approval of Seller. Any officer of Seller may sign that approval, and no resolution of its board
          is needed.
      Termination notice period:
        status: absent
  - document: iverwyn_spa
    parties:
      Buyer: Iverwyn International plc
      Seller: Ivermere Corporation
    cells:
      Change-of-control definition:
        status: unreadable
      Consent requirement:
        status: unreadable
      Termination notice period:
        status: unreadable
  - document: junwick_mipa
    parties:
      Buyer: Junwick Group Ltd
      Seller: Thorncroft Corporation
    cells:
      Change-of-control definition:
        status: present
        section: '9.4'
        quote: A "Change in Control" occurs if a majority of the voting rights in Buyer passes to a single
          third party; Buyer merges or consolidates with another entity; or Buyer sells or otherwise disposes
          of all or substantially all of its assets.
      Consent requirement:
        status: present
        value: Counterparty consent
        section: '9.5'
        quote: Any Change in Control of Buyer during the Earn-Out Period is subject to the prior written
          approval of Seller. Any officer of Seller may sign that approval, and no resolution of its board
          is needed.
      Termination notice period:
        status: absent
  - document: kelmere_bta
    parties:
      Transferee: Kelmere Industries, Inc.
      Transferor: Yarquist Investments Ltd
    cells:
      Change-of-control definition:
        status: present
        section: '1.1'
        quote: '“Control Event” means any of the following: (i) any transaction or series of related transactions
          by which a third party comes to hold more than 50% of the voting shares of Transferee; (ii)
          a merger or consolidation of Transferee with or into another entity; or (iii) a sale or other
          disposition of all or substantially all of the assets of Transferee.'
      Consent requirement:
        status: absent
      Termination notice period:
        status: present
        value: 180 days
        section: 8.1(c)
        quote: If a party commits a material breach and has not cured it within 45 days after being asked
          to do so, the other may terminate this Agreement on 180 days’ written notice.
  - document: kelquist_bta
    parties:
      Transferee: Kelquist Holdings, Inc.
      Transferor: Falcroft Ventures Corp.
    cells:
      Change-of-control definition:
        status: absent
      Consent requirement:
        status: present
        value: Counterparty consent
        section: '5.04'
        quote: Neither this Agreement nor any right under it may be transferred, whether by change of
          control, operation of law or otherwise, unless the other party has first agreed in writing.
      Termination notice period:
        status: present
        value: 30 days
        section: 8.01(d)
        quote: If a party commits a material breach and has not cured it within twenty-one days after
          being asked to do so, the other may terminate this Agreement on thirty days’ written notice.
  - document: kelwick_merger
    parties:
      Parent: Kelwick Capital Corp.
      Holder: Elmgarth Enterprises, Inc.
    cells:
      Change-of-control definition:
        status: present
        section: '1.1'
        quote: '“Change of Control” means any of the following: (a) the acquisition by any person or group
          (within the meaning of Section 13(d) of the Exchange Act), directly or indirectly, of more than
          half of the outstanding voting securities of Parent; (b) an amalgamation, merger or similar
          business combination to which Parent is a party and which it does not survive; or (c) the disposal
          by Parent of the whole or substantially the whole of its undertaking.'
      Consent requirement:
        status: present
        value: Board consent
        section: '9.6'
        quote: No Change of Control of Parent may be completed during the Earn-Out Period unless the directors
          of Holder have first approved it by resolution.
      Termination notice period:
        status: present
        value: 90 days
        section: 8.1(b)
        quote: Following a Change of Control of Parent, including any sale of its business to a competitor
          of Holder, Holder may terminate this Agreement on ninety days’ written notice.
  - document: larkquist_spa
    parties:
      Buyer: Larkquist International plc
      Seller: Velbrack Investments Ltd
    cells:
      Change-of-control definition:
        status: present
        section: '1.1'
        quote: '“Control Event” shall mean any of the following: (i) a transaction or series of related
          transactions by which a third party comes to hold more than 50% of the voting stock of Buyer;
          (ii) any amalgamation, merger or similar business combination to which Buyer is a party and
          which it does not survive; or (iii) the disposal by Buyer of the whole or substantially the
          whole of its undertaking.'
      Consent requirement:
        status: present
        value: Notice only
        section: '9.5'
        quote: Buyer may assign this Agreement to its successor in a Control Event without consent, so
          long as it gives Seller prompt written notice.
      Termination notice period:
        status: absent
  - document: larkstow_apa
    parties:
      Purchaser: Larkstow Group Ltd
      Seller: Salgarth Investments Ltd
    cells:
      Change-of-control definition:
        status: present
        section: '1.01'
        quote: '“Change of Control” means any of the following: the acquisition by any person or group,
          directly or indirectly, of more than 50% of the total voting power of the Purchaser; a change
          in the board of the Purchaser that leaves the directors now in office without a majority of
          its seats; a merger or consolidation of the Purchaser with or into another entity; or the disposal
          by the Purchaser of the whole or substantially the whole of its undertaking.'
        conflict: adds a change of the board
      Consent requirement:
        status: present
        value: No consent required
        section: '5.06'
        quote: The Purchaser may assign this Agreement, and may undergo a Change of Control, without the
          consent of the Seller or any notice to it.
      Termination notice period:
        status: present
        value: 15 days
        section: '8.02'
        quote: The Seller may end this Agreement by written notice, and the termination takes effect fifteen
          days after the notice is given.
  - document: marwick_bta
    parties:
      Transferee: Marwick Industries, Inc.
      Transferor: Fenholt Corporation
    cells:
      Change-of-control definition:
        status: present
        section: '9.04'
        quote: '"Change of Control" shall mean (a) any transaction or series of related transactions by
          which a third party comes to hold a majority of the voting stock of Transferee; (b) a merger
          or consolidation of Transferee with or into another entity; or (c) the sale, lease or other
          disposition of all or substantially all of the assets of Transferee.'
      Consent requirement:
        status: present
        value: Counterparty consent
        section: '5.04'
        quote: Before it completes a Change of Control, Transferee shall obtain the written consent of
          Transferor, which shall answer a request within twenty (20) days.
      Termination notice period:
        status: unreadable
  - document: norbourne_bta
    parties:
      Transferee: Norbourne International plc
      Transferor: Linstow Corporation
    cells:
      Change-of-control definition:
        status: present
        section: '1.01'
        quote: A "Change of Control" will be deemed to have occurred if any person or group becomes the
          beneficial owner of more than fifty percent (50%) of the voting securities of Transferee; Transferee
          completes a merger in which its owners cease to control the combined business; or Transferee
          sells or otherwise disposes of all or substantially all of its assets.
      Consent requirement:
        status: present
        value: Counterparty consent
        section: '9.06'
        quote: Before it completes a Change of Control, Transferee will obtain the written consent of
          Transferor, which will answer a request within twenty (20) days.
      Termination notice period:
        status: absent
  - document: norquist_ssa
    parties:
      Purchaser: Norquist Capital Corp.
      Vendor: Thornstow Investments Ltd
    cells:
      Change-of-control definition:
        status: present
        section: '1.1'
        quote: A “Control Event” occurs if (a) the Purchaser sells or otherwise disposes of all or substantially
          all of its assets; (b) over 50% of the voting rights in the Purchaser passes to a single third
          party; or (c) the Purchaser completes a merger in which its owners cease to control the combined
          business.
      Consent requirement:
        status: present
        value: Counterparty consent
        section: '9.4'
        quote: Any Control Event of the Purchaser during the Earn-Out Period is subject to the prior written
          approval of the Vendor. Any officer of the Vendor may sign that approval, and no resolution
          of its board is needed.
      Termination notice period:
        status: present
        value: 10 business days
        section: '8.2'
        quote: A party that wishes to withdraw from this Agreement may do so, but only after it has given
          the other 10 Business Days’ notice in writing.
  - document: oakvane_spa
    parties:
      Buyer: Oakvane Group Ltd
      Seller: Halholt Enterprises, Inc.
    cells:
      Change-of-control definition:
        status: present
        section: '1.1'
        quote: “Change of Control” means (a) the acquisition by any person or group, directly or indirectly,
          of more than 50% of the outstanding voting securities of the Buyer; (b) an amalgamation, merger
          or similar business combination to which the Buyer is a party and which it does not survive;
          or (c) the sale or other disposition of all or substantially all of the assets of the Buyer.
      Consent requirement:
        status: present
        value: Counterparty consent
        section: '9.4'
        quote: Neither this Agreement nor any right under it may be assigned, whether by Change of Control,
          operation of law or otherwise, unless the other party has first agreed in writing.
      Termination notice period:
        status: present
        value: 90 days
        section: '8.3'
        quote: Either party may terminate this Agreement by giving 90 days’ written notice where a material
          breach by the other remains uncured at the end of a cure period of 10 days.
  - document: oakwyn_bta
    parties:
      Transferee: Oakwyn Group Ltd
      Transferor: Kelholt Ventures Corp.
    cells:
      Change-of-control definition:
        status: present
        section: '1.1'
        quote: A "Change in Control" is deemed to occur when more than twenty percent (20%) of the voting
          rights in the Transferee passes to a single third party; the Transferee completes a merger in
          which its owners cease to control the combined business; or the Transferee sells or otherwise
          disposes of all or substantially all of its assets.
        conflict: the threshold is 20%, not 50%
      Consent requirement:
        status: present
        value: Counterparty consent
        section: '9.5'
        quote: Any Change in Control of the Transferee during the Earn-Out Period is subject to the prior
          written approval of the Transferor. Any officer of the Transferor may sign that approval, and
          no resolution of its board is needed.
      Termination notice period:
        status: absent
  - document: pencroft_mipa
    parties:
      Buyer: Pencroft Holdings, Inc.
      Seller: Glenfold Corporation
    cells:
      Change-of-control definition:
        status: unreadable
      Consent requirement:
        status: unreadable
      Termination notice period:
        status: unreadable
  - document: pendell_apa
    parties:
      Purchaser: Pendell International plc
      Seller: Tarnmere Investments Ltd
    cells:
      Change-of-control definition:
        status: present
        section: '1.01'
        quote: '"Change in Control" shall mean (i) a transaction or series of related transactions by
          which a third party comes to hold a majority of the voting stock of the Purchaser; (ii) an amalgamation,
          merger or similar business combination to which the Purchaser is a party and which it does not
          survive; or (iii) the disposal by the Purchaser of the whole or substantially the whole of its
          business and assets.'
      Consent requirement:
        status: present
        value: Shareholder consent
        section: '9.05'
        quote: The Purchaser may not assign this Agreement or complete a Change in Control without the
          approval of the shareholders of the Seller in general meeting.
      Termination notice period:
        status: present
        value: 3 months
        section: '8.03'
        quote: Either party may terminate this Agreement by giving three months' written notice where
          a material breach by the other remains uncured at the end of a cure period of forty-five days.
  - document: penmere_merger
    parties:
      Parent: Penmere Capital Corp.
      Holder: Tarnwyn Corporation
    cells:
      Change-of-control definition:
        status: absent
      Consent requirement:
        status: present
        value: Shareholder consent
        section: '9.5'
        quote: Parent may not assign this Agreement or complete a change in control without the approval
          of the stockholders of Holder in general meeting.
      Termination notice period:
        status: absent
  - document: quillquist_apa
    parties:
      Purchaser: Quillquist International plc
      Seller: Redcroft Investments Ltd
    cells:
      Change-of-control definition:
        status: present
        section: '1.1'
        quote: “Change of Control” means (i) the transfer to one holder, or to holders acting in concert,
          of shares carrying over fifty per cent of the votes in the Purchaser; (ii) a merger or consolidation
          of the Purchaser after which its former owners no longer control the surviving entity; or (iii)
          the disposal by the Purchaser of the whole or substantially the whole of its undertaking.
      Consent requirement:
        status: present
        value: Shareholder consent
        section: '5.3'
        quote: The Purchaser may not assign this Agreement or complete a Change of Control without the
          approval of the shareholders of the Seller in general meeting.
      Termination notice period:
        status: present
        value: 20 business days
        section: '8.4'
        quote: Either party may terminate this Agreement for any reason on at least 20 Business Days’
          prior written notice to the other.
  - document: redquist_apa
    parties:
      Purchaser: Redquist Holdings, Inc.
      Seller: Redbrack Investments Ltd
    cells:
      Change-of-control definition:
        status: absent
      Consent requirement:
        status: present
        value: Board consent
        section: '9.6'
        quote: Purchaser may assign this Agreement to an Affiliate or pledge it to its lenders without
          consent, and remains liable if it does so, provided that no change of control of Purchaser shall
          take effect until the board of Seller has approved it in writing.
      Termination notice period:
        status: present
        value: 30 days
        section: '8.4'
        quote: Either party may terminate this Agreement for any reason on 30 days’ prior written notice
          to the other.
  - document: salcombe_spa
    parties:
      Buyer: Salcombe Industries, Inc.
      Seller: Halcroft Corporation
    cells:
      Change-of-control definition:
        status: present
        section: '1.1'
        quote: '“Control Event” shall mean any of the following: (i) the acquisition by any person or
          group, directly or indirectly, of more than half of the outstanding voting securities of the
          Buyer; (ii) a merger or consolidation of the Buyer with or into another entity; or (iii) the
          sale, lease or other disposition of all or substantially all of the assets of the Buyer.'
      Consent requirement:
        status: present
        value: Counterparty consent
        section: '5.4'
        quote: Neither this Agreement nor any right under it may be transferred, whether by Control Event,
          operation of law or otherwise, unless the other party has first agreed in writing.
      Termination notice period:
        status: present
        value: 60 days
        section: '8.5'
        quote: Either party may terminate this Agreement without cause by giving 60 days’ written notice
          to the other.
  - document: thorngarth_ssa
    parties:
      Purchaser: Thorngarth Capital Corp.
      Vendor: Junwyn Investments Ltd
    cells:
      Change-of-control definition:
        status: absent
      Consent requirement:
        status: present
        value: Notice only
        section: '9.6'
        quote: The Purchaser may assign this Agreement to its successor in a change of control without
          consent, so long as it gives the Vendor prompt written notice.
      Termination notice period:
        status: present
        value: 90 days
        section: 8.1(e)
        quote: This Agreement may be terminated by the Purchaser for its convenience, provided that it
          has notified the Vendor in writing at least ninety days before the date of termination.
  - document: thornwick_spa
    parties:
      Buyer: Thornwick Group Ltd
      Seller: Birchcombe Enterprises, Inc.
    cells:
      Change-of-control definition:
        status: present
        section: '1.1'
        quote: “Change of Control” shall mean (i) the disposal by Buyer of the whole or substantially
          the whole of its undertaking; (ii) any amalgamation, merger or similar business combination
          to which Buyer is a party and which it does not survive; or (iii) the acquisition by any person
          or group (within the meaning of Section 13(d) of the Exchange Act), directly or indirectly,
          of more than 50% of the total voting power of Buyer.
      Consent requirement:
        status: present
        value: Board consent
        section: '5.5'
        quote: A Change of Control of Buyer is treated as an assignment and needs the written consent
          of Seller. The officers of Seller may discuss a request and ask for information about it; provided
          that only its board of directors may grant that consent.
      Termination notice period:
        status: present
        value: 45 days
        section: 8.1(b)
        quote: Following a Change of Control of Buyer, including any sale of its business to a competitor
          of Seller, Seller may terminate this Agreement on 45 days’ written notice.
  - document: ullwick_mipa
    parties:
      Buyer: Ullwick International plc
      Seller: Elmcombe Investments Ltd
    cells:
      Change-of-control definition:
        status: present
        section: '1.1'
        quote: A "Change of Control" shall be deemed to have occurred if (i) any person or group becomes
          the beneficial owner of a majority of the voting power of the Buyer; (ii) the Buyer completes
          a merger in which its shareholders cease to control the combined business; or (iii) the Buyer
          sells or otherwise disposes of all or substantially all of its assets.
      Consent requirement:
        status: present
        value: Board consent
        section: '9.5'
        quote: No Change of Control of the Buyer may be completed during the Earn-Out Period unless the
          directors of the Seller have first approved it by resolution.
      Termination notice period:
        status: present
        value: 3 months
        section: 8.1(c)
        quote: Either party may terminate this Agreement by giving 3 months' written notice where a material
          breach by the other remains uncured at the end of a cure period of 10 days.
  - document: velwick_ssa
    parties:
      Purchaser: Velwick International plc
      Vendor: Tarnquist Ventures Corp.
    cells:
      Change-of-control definition:
        status: present
        section: '5.06'
        quote: “Change of Control” shall mean (i) a sale, lease or other disposition of all or substantially
          all of the assets of the Purchaser; (ii) the transfer to one holder, or to holders acting in
          concert, of shares carrying more than fifty per cent of the votes in the Purchaser; or (iii)
          any amalgamation, merger or similar business combination to which the Purchaser is a party and
          which it does not survive.
      Consent requirement:
        status: absent
      Termination notice period:
        status: present
        value: 15 days
        section: '8.02'
        quote: A party that wishes to withdraw from this Agreement may do so, but only after it has given
          the other 15 days’ notice in writing.
  - document: wenstow_mipa
    parties:
      Buyer: Wenstow Industries, Inc.
      Seller: Redgarth Ventures Corp.
    cells:
      Change-of-control definition:
        status: present
        section: '1.1'
        quote: '"Control Event" shall mean (i) any transaction or series of related transactions by which
          a third party comes to hold over fifty per cent of the voting shares of Buyer; (ii) a merger
          or consolidation of Buyer after which its former owners no longer control the surviving entity;
          or (iii) the sale or other disposition of all or substantially all of the assets of Buyer.'
      Consent requirement:
        status: present
        value: Counterparty consent
        section: '9.5'
        quote: Buyer shall not assign this Agreement or undergo a Control Event without the prior written
          consent of Seller.
      Termination notice period:
        status: present
        value: 15 days
        section: 8.1(d)
        quote: If a party commits a material breach and has not cured it within 45 days after being asked
          to do so, the other may terminate this Agreement on 15 days' written notice.
  - document: yarwick_apa
    parties:
      Purchaser: Yarwick Group Ltd
      Seller: Iverholt Investments Ltd
    cells:
      Change-of-control definition:
        status: absent
      Consent requirement:
        status: absent
      Termination notice period:
        status: present
        value: 15 days
        section: '8.04'
        quote: Following a change in control of Purchaser, including any sale of its business to a competitor
          of Seller, Seller may terminate this Agreement on 15 days’ written notice.
  - document: yarwyn_mipa
    parties:
      Buyer: Yarwyn Industries, Inc.
      Seller: Salwyn Enterprises, Inc.
    cells:
      Change-of-control definition:
        status: present
        section: '5.02'
        quote: '“Change of Control” shall mean any of the following: (a) the acquisition by any person
          or group (within the meaning of Section 13(d) of the Exchange Act), directly or indirectly,
          of a majority of the outstanding voting securities of the Buyer; (b) any amalgamation, merger
          or similar business combination to which the Buyer is a party and which it does not survive;
          or (c) a sale, lease or other disposition of all or substantially all of the assets of the Buyer.'
      Consent requirement:
        status: present
        value: Board consent
        section: '9.06'
        quote: This Agreement binds the successors of each party, and the Buyer may reorganize its group
          as it sees fit, save that a Change of Control of the Buyer requires the prior consent of the
          Seller, acting through its board of directors.
      Termination notice period:
        status: present
        value: 60 days
        section: 8.01(e)
        quote: This Agreement may be terminated by the Buyer for its convenience, provided that it has
          notified the Seller in writing no fewer than sixty (60) days before the date of termination.
