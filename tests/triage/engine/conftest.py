import pytest
import yaml


@pytest.fixture
def write_pack(tmp_path):
    """Write a pack of one rule, with the given fields changed, and return its path."""

    def write(pack=(), **changes):
        rule = {
            "id": "acme.pets",
            "title": "No pets",
            "severity": "low",
            "reason": "Our staff bring dogs.",
            "match": "<shall-not> .. (dog|dogs)",
            "fires": "Tenant shall not keep a dog.",
            "quiet": "Tenant may keep a dog.",
        }
        content = {"format_version": 1, "name": "acme", "version": "2.0", "rules": [rule | changes]}
        path = tmp_path / "acme.yaml"
        path.write_text(yaml.safe_dump(content | dict(pack)), encoding="utf-8")
        return path

    return write
