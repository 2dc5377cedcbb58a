"""From a rule's authored wording to a redline that can be sent, or to the reason for none."""

from playbook_legal.triage.engine.redlines.drafter import Drafter, Site, without_clashes
from playbook_legal.triage.engine.redlines.recipes import Recipe, compile_recipe

__all__ = ["Drafter", "Recipe", "Site", "compile_recipe", "without_clashes"]
