"""Opt-in: these need the trl extra, in an environment of its own. See docs/training.md."""

import json
import re
import runpy
import subprocess
import sys

import pytest

from playbook_legal.authoring.generator import TRAINING_SECRET, Generator
from playbook_legal.files import bundled, read_jsonl

pytest.importorskip("trl", reason="needs the trl extra: see docs/training.md")

MODEL = "HuggingFaceTB/SmolLM2-135M-Instruct"
SFT, GRPO = (bundled("baselines") / name for name in ("sft.py", "grpo.py"))


@pytest.fixture(autouse=True)
def _no_telemetry(monkeypatch):
    monkeypatch.setattr("huggingface_hub.constants.HF_HUB_DISABLE_TELEMETRY", True)


@pytest.fixture
def data(cli, tmp_path):
    """The references of the first two training matters."""
    for number in range(2):
        Generator(TRAINING_SECRET, difficulty="starter").package(number).write(tmp_path / "matters")
    assert cli("export", tmp_path / "matters", "--out", tmp_path / "sft.jsonl").code == 0
    return tmp_path / "sft.jsonl"


def trainer_of(script, *arguments):
    names = runpy.run_path(str(script))
    return names["build_trainer"](names["parse"](list(map(str, arguments))))


def turns_of(example):
    calls = [m["tool_calls"][0]["function"] for m in example["messages"] if "tool_calls" in m]
    return [
        f"<tool_call>\n{json.dumps(call, ensure_ascii=False)}\n</tool_call><|im_end|>"
        for call in calls
    ]


def test_the_sft_loss_covers_the_agents_turns_and_nothing_else(data, tmp_path):
    trainer = trainer_of(SFT, data, "--out", tmp_path / "out")
    decode = trainer.processing_class.decode
    covered = []
    for batch in trainer.get_train_dataloader():
        covered.append(decode(batch["labels"][batch["labels"] != -100]))
        assert re.search(r"<tools>.*<tool_response>", decode(batch["input_ids"][0]), re.S)
    wanted = ["\n".join([*turns_of(example), ""]) for _, example in read_jsonl(data)]
    assert sorted(covered) == sorted(wanted)


def test_the_dpo_loss_covers_one_action_on_each_side(cli, data, tmp_path):
    from datasets import Dataset
    from trl import DPOConfig, DPOTrainer

    from playbook_legal.integrations.trl import load_tokenizer

    matters, run, out = tmp_path / "matters", tmp_path / "run", tmp_path / "pairs.jsonl"
    cli("bench", "--matters", matters, "--runner", "blind:echo", "--save-traces", "--out", run)
    assert cli("export", matters, run, "--format", "preference", "--out", out).code == 0
    pairs, tokenizer = [pair for _, pair in read_jsonl(out)], load_tokenizer(MODEL)
    trainer = DPOTrainer(
        MODEL,
        args=DPOConfig(tmp_path / "out", max_length=None, bf16=False, report_to="none"),
        train_dataset=Dataset.from_list(pairs, on_mixed_types="use_json"),
        processing_class=tokenizer,
    )
    batch = trainer.data_collator(list(trainer.train_dataset))
    rows = zip(batch["input_ids"], batch["completion_mask"].bool(), strict=True)
    sides = [{"messages": pair[side]} for side in ("chosen", "rejected") for pair in pairs]
    assert [[tokenizer.decode(ids[m]).strip()] for ids, m in rows] == list(map(turns_of, sides))


def test_the_grpo_loss_covers_the_agents_turns_and_the_reference_earns_1(data, tmp_path):
    """Only the sampling is scripted. The tool loop, masks and rewards are the trainer's."""
    options = "--steps", 1, "--group", 3, "--out", tmp_path / "out"
    trainer = trainer_of(GRPO, "--model", MODEL, *options)
    tokenizer, (_, example) = trainer.processing_class, next(read_jsonl(data))
    unknown = '<tool_call>\n{"name": "episode_result", "arguments": {}}\n</tool_call><|im_end|>'
    stop = "Done.<|im_end|>"
    plays = [[*turns_of(example), stop], [unknown, stop], [stop]]
    waiting = list(map(list, plays))

    def sample(prompts, *arguments, **options):
        replies = [tokenizer.encode(turns.pop(0)) for turns in waiting if turns]
        assert len(replies) == len(prompts)
        return replies, None, None

    trainer._generate_single_turn = sample
    trainer.model.train()
    batch = trainer._generate_and_score_completions([trainer.train_dataset[0]] * 3)
    assert list(trainer._logs["rewards"]["playbook"]) == pytest.approx([1, -0.12, -0.1])
    assert batch["advantages"].argsort().tolist() == [1, 2, 0]
    in_loss = (batch["completion_mask"] * batch["tool_mask"]).bool()
    covered = [
        tokenizer.decode(ids[m]) for ids, m in zip(batch["completion_ids"], in_loss, strict=True)
    ]
    assert covered == ["".join(turns) for turns in plays]
    learned = tokenizer.apply_chat_template(
        example["messages"], tools=example["tools"], tokenize=False
    )
    played = tokenizer.decode([*batch["prompt_ids"][0], *batch["completion_ids"][0]])
    assert played.startswith(learned.rstrip())


def train(script, out, *arguments):
    """Run a script, and return what it logged at each step."""
    subprocess.run([sys.executable, script, "--out", out, *map(str, arguments)], check=True)
    log = json.loads((out / "trainer_state.json").read_text("utf-8"))["log_history"]
    return [entry for entry in log if "grad_norm" in entry]


def test_sft_and_then_grpo_take_real_steps(data, tmp_path):
    from huggingface_hub import hf_hub_download
    from safetensors.torch import load_file

    # Single turns with no briefing teach the form of a call at a tenth of an episode's cost.
    examples = [example for _, example in read_jsonl(data)]
    turns = [m for e in examples for m in e["messages"] if m["role"] == "assistant"]
    opening = examples[0] | {"messages": examples[0]["messages"][:3]}
    examples[1:] = [
        {"messages": [{"role": "user", "content": "Go on."}, turn], "tools": []} for turn in turns
    ]
    data.write_text("\n".join(map(json.dumps, examples)), "utf-8")
    form, sft, grpo, steps = tmp_path / "form", tmp_path / "sft", tmp_path / "grpo", len(examples)
    log = train(SFT, form, data, "--steps", steps, "--batch", 1)
    assert len(log) == steps and all(entry["grad_norm"] > 0 for entry in log)
    assert log[-1]["loss"] < log[0]["loss"]
    # One step on a real briefing, so that some rollouts call a tool and some do not.
    data.write_text(json.dumps(opening), "utf-8")
    train(SFT, sft, data, "--model", form, "--steps", 1, "--batch", 1, "--learning-rate", 1e-4)
    log = train(GRPO, grpo, "--model", sft, "--steps", 2, "--group", 4, "--max-tokens", 64)
    assert len(log) == 2
    assert any(e["tools/call_frequency"] and e["reward_std"] and e["grad_norm"] for e in log)
    files = [hf_hub_download(MODEL, "model.safetensors"), *tmp_path.glob("*/model.safetensors")]
    name = "model.layers.0.mlp.up_proj.weight"
    assert len({load_file(file)[name].float().numpy().tobytes() for file in files}) == 4
