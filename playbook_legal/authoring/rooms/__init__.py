"""Data rooms: real contracts and their lawyers' labels, drawn by a secret."""

from playbook_legal.authoring.rooms.package import write_rooms

__all__ = ["write_rooms"]
