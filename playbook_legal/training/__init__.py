"""What a trainer needs: a reward with a slope everywhere, and matters that may be trained on."""

from playbook_legal.training.matters import TrainingMatters
from playbook_legal.training.reward import TrainingReward, training_reward

__all__ = ["TrainingMatters", "TrainingReward", "training_reward"]
