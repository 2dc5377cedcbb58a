"""For each built-in column, finding in a whole agreement the clause that answers it."""
