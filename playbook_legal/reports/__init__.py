"""Markdown, HTML and Excel views of any result."""
