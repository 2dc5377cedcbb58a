"""New, generated and imported matters, and the audit of their rewards."""
