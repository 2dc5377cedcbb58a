"""No customer may pass a share of a whole, from which other business is about to go."""

from playbook_legal.authoring.conflicts.constraints import Constraint, Mechanism, Setting


def derive(setting: Setting) -> Constraint:
    share, step = setting.draws.pick((10, 20, 25, 40)), setting.variant.step
    size = max(2, setting.size() // (2 * step)) * 2 * step
    staying = size * (100 - share) // share
    lost = setting.share(staying, 12, 30)
    return Constraint(
        setting.spell(others=staying + lost, lost=lost) | setting.spell("percent", share=share),
        lambda figure: 100 * figure <= share * (figure + staying),
        hasty=(staying + lost) * share // (100 - share),
    )


MECHANISM = Mechanism(derive, {"rule": "share", "others": "others", "lost": "lost"}, "ceiling")
