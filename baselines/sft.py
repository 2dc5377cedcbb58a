"""Fine-tune a model on the agent's turns in a file that `playbook export` wrote."""

import argparse
import json
import os
import sys

os.environ.setdefault("HF_HUB_DISABLE_TELEMETRY", "1")
os.environ.setdefault("HF_HUB_DISABLE_UPDATE_CHECK", "1")

from playbook_legal import PlaybookError


def parse(arguments=None):
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("data", help="a JSONL file in the sft format")
    parser.add_argument("--out", required=True, help="the folder for the trained model")
    parser.add_argument("--model", default="HuggingFaceTB/SmolLM2-135M-Instruct")
    parser.add_argument("--steps", type=int, default=200)
    parser.add_argument("--batch", type=int, default=4, help="episodes in a step")
    parser.add_argument("--learning-rate", type=float, default=3e-4)
    options = parser.parse_args(arguments)
    if min(options.steps, options.batch, options.learning_rate) <= 0:
        parser.error("--steps, --batch and --learning-rate should be above 0")
    return options


def read_examples(path):
    examples = []
    with open(path, "rb") as lines:
        for number, line in enumerate(lines, start=1):
            try:
                if line.strip():
                    example = json.loads(line)
                    examples.append({key: example[key] for key in ("messages", "tools")})
            except (ValueError, KeyError, TypeError):
                cause = "not an example from `playbook export --format sft`"
                raise PlaybookError(f"{path}: line {number}: {cause}") from None
    if not examples:
        raise PlaybookError(f"{path}: holds no examples")
    return examples


def build_trainer(options):
    examples = read_examples(options.data)

    from playbook_legal.integrations.trl import load_tokenizer  # First: it names a missing extra.

    # isort: split
    import torch
    from datasets import Dataset
    from trl import SFTConfig, SFTTrainer

    on_gpu = torch.cuda.is_available()
    config = SFTConfig(
        options.out,
        max_length=None,  # The default cuts every episode inside its briefing.
        assistant_only_loss=True,
        max_steps=options.steps,
        learning_rate=options.learning_rate,
        per_device_train_batch_size=1,
        gradient_accumulation_steps=options.batch,
        bf16=on_gpu and torch.cuda.is_bf16_supported(),
        gradient_checkpointing=on_gpu,
        model_init_kwargs={"dtype": "float32"},
        logging_steps=1,
        save_strategy="no",
        report_to="none",
    )
    return SFTTrainer(
        options.model,
        config,
        # Tools differ in their arguments, which a table of one type would fill with nulls.
        train_dataset=Dataset.from_list(examples, on_mixed_types="use_json"),
        processing_class=load_tokenizer(options.model),
    )


if __name__ == "__main__":
    try:
        trainer = build_trainer(parse())
    except (PlaybookError, OSError) as error:
        sys.exit(f"error: {error}")
    trainer.train()
    trainer.save_model()
    trainer.save_state()
