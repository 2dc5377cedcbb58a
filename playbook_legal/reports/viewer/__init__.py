"""Offline pages that lead from a leaderboard to an episode, and from a loss to its clause."""

from playbook_legal.reports.viewer.folder import pages_folder
from playbook_legal.reports.viewer.page import page_of_trace, write_pages

__all__ = ["page_of_trace", "pages_folder", "write_pages"]
