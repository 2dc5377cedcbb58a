"""The JSON in a model's reply is its answer, never a draft in its thinking."""

import pytest

from playbook_legal.tables.replies import json_object


@pytest.mark.parametrize("amid_prose", [False, True])
@pytest.mark.parametrize(
    ("reply", "found"),
    [
        ('<think>{"a": 0}</think>{"a": 1}', {"a": 1}),
        ('Perhaps {"a": 0}.\n</think>\n```json\n{"a": 1}\n```', {"a": 1}),
        ('[THINK]{"a": 0}[/THINK] {"a": 1}', {"a": 1}),
        ('<|channel|>analysis {"a": 0}<|channel|>final<|message|>{"a": 1}', {"a": 1}),
        ('{"a": "</think>"}', {"a": "</think>"}),
        ('<think>Perhaps {"a": 0}', None),
        ('{"a": 0}</think>', None),
    ],
)
def test_thinking_is_passed_over(reply, found, amid_prose):
    assert json_object(reply, amid_prose=amid_prose) == found
