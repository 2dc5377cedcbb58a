"""Many episodes to a scorecard: concurrency, the journal, statistics and verification."""
