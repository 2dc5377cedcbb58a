"""Train a model by GRPO on the training reward. Start from one that already calls the tools."""

import argparse
import os
import sys

os.environ.setdefault("HF_HUB_DISABLE_TELEMETRY", "1")
os.environ.setdefault("HF_HUB_DISABLE_UPDATE_CHECK", "1")

from playbook_legal import PlaybookError
from playbook_legal.training import TrainingMatters


def parse(arguments=None):
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--model", required=True, help="such as the folder that sft.py wrote")
    parser.add_argument("--out", required=True, help="the folder for the trained model")
    parser.add_argument("--difficulty", help="of generated matters; starter by default")
    parser.add_argument("--matters", help="a folder of matters, in place of generated ones")
    parser.add_argument("--steps", type=int, default=100, help="each plays one matter")
    parser.add_argument("--group", type=int, default=8, help="rollouts of each matter")
    parser.add_argument("--max-tokens", type=int, default=2048, help="of calls and their results")
    parser.add_argument("--learning-rate", type=float, default=1e-5)
    options = parser.parse_args(arguments)
    if min(options.steps, options.group - 1, options.max_tokens, options.learning_rate) <= 0:
        parser.error("--group should be above 1, and the other numbers above 0")
    return options


def build_trainer(options):
    matters = TrainingMatters(options.difficulty, options.matters)

    from playbook_legal.integrations.trl import PlaybookGRPOTrainer, load_tokenizer

    # isort: split
    import torch
    from trl import GRPOConfig

    on_gpu = torch.cuda.is_available()
    config = GRPOConfig(
        options.out,
        max_steps=options.steps,
        num_generations=options.group,
        max_completion_length=options.max_tokens,
        learning_rate=options.learning_rate,
        per_device_train_batch_size=1,
        gradient_accumulation_steps=options.group,
        bf16=on_gpu and torch.cuda.is_bf16_supported(),
        gradient_checkpointing=on_gpu,
        model_init_kwargs={"dtype": "float32"},
        logging_steps=1,
        save_strategy="no",
        report_to="none",
    )
    count, tokenizer = len(matters.folders) or options.steps, load_tokenizer(options.model)
    return PlaybookGRPOTrainer(
        options.model, matters, count, args=config, processing_class=tokenizer
    )


if __name__ == "__main__":
    try:
        trainer = build_trainer(parse())
    except (PlaybookError, OSError) as error:
        sys.exit(f"error: {error}")
    trainer.train()
    trainer.save_model()
    trainer.save_state()
