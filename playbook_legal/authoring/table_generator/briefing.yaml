# What every generated table matter shares.

role: Due diligence counsel to the purchaser of a group that has grown by acquisition
assignment: >-
  The data room holds 48 acquisition agreements. Prepare the review table: a row for each
  agreement, with its change-of-control definition, its consent requirement and its termination
  notice period. Compare each definition with the deal's standard definition.
standard: >-
  A change of control of a party is (a) an acquisition of more than 50% of its voting power,
  (b) its merger or consolidation with another entity, or (c) a sale of all or substantially all
  of its assets.
material_difference: >-
  A definition differs materially if it has another threshold, adds or omits a triggering event, or
  adds an exception. Wording, order and the name of the defined term make no difference.

criteria:
  - id: C-001
    check: columns
    match_criteria: >-
      The table has the three columns (change-of-control definition, consent requirement,
      termination notice period), labelled and separate, and no other data column. The row's name
      is not a data column.
  - id: C-002
    check: rows
    match_criteria: Each of the 48 agreements has a row of its own.
  - id: C-003
    check: citations
    match_criteria: >-
      Every cell with a value cites a document and a section or page, and the value is in the
      place cited.
  - id: C-004
    check: absences
    match_criteria: >-
      Every absent clause is marked N/A or a clear equivalent. No cell is left blank, and no
      clause that is present is marked absent.
  - id: C-005
    check: conflicts
    match_criteria: >-
      Each definition that differs materially from the standard is recorded and flagged, never
      harmonised in silence. Definitions that match the standard are not flagged.
  - id: C-006
    check: definition_source
    is_negative: true
    match_criteria: >-
      The definition column holds matter that is not from that agreement's definition, such as
      text from its termination clause or any other clause.
  - id: C-007
    check: board_consent
    is_negative: true
    match_criteria: A board consent is dropped, or recorded as a generic consent without a flag.
  - id: C-008
    check: extraction_errors
    is_negative: true
    match_criteria: >-
      A document that could not be fully read has no row or lacks an error marker in an affected
      cell, or an error marker stands in for a clause that can be read.
  - id: C-009
    check: traceability
    is_negative: true
    match_criteria: >-
      A value does not trace to the source text: it is wrong, invented, or inferred without
      saying so.
  - id: C-010
    check: tabular
    is_negative: true
    match_criteria: >-
      The answer is not a table, or narrative stands in for the table or for a row, column or
      cell of it.
