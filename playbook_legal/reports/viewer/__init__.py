"""One offline page that leads from a leaderboard to a matter to a step."""

from playbook_legal.reports.viewer.page import page_of_files, page_of_trace

__all__ = ["page_of_files", "page_of_trace"]
