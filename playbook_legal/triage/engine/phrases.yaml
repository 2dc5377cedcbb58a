# Named phrases that any pack may use as <name>.
format_version: 1
phrases:
  shall: shall|will|must|agrees to|agree to|undertakes to
  may: may|can|(shall|will) have the (right|option) to|has the (right|option) to|reserves the right to|(is|be) entitled to
