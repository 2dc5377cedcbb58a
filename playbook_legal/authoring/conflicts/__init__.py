"""Matters with no checklist: a draft, and the client's file, with which it conflicts."""

from playbook_legal.authoring.conflicts.package import CONFLICTS, FILE_ROOM, build, file_room

__all__ = ["CONFLICTS", "FILE_ROOM", "build", "file_room"]
