"""A cap that the plan crosses only late in the term, and again when the term is over."""

from playbook_legal.authoring.conflicts.constraints import Constraint, Mechanism, Setting
from playbook_legal.authoring.conflicts.units import listed, spelt


def derive(setting: Setting) -> Constraint:
    size, years = setting.size(), setting.business.years
    plan = {years[0]: setting.share(size, 100, 250)}
    for year in range(years[1], years[-1] + 2):
        plan[year] = plan[year - 1] + setting.share(size, 8, 25)
    cap = size + plan[years[-1]]
    by_year = [f"{spelt(use, setting.variant.unit)} in {year}" for year, use in plan.items()]
    return Constraint(
        setting.spell(cap=cap) | {"plan": listed(by_year)},
        lambda figure: all(figure + plan[year] <= cap for year in years),
        hasty=cap - plan[setting.draws.pick((years[0], years[-1] + 1))],
    )


MECHANISM = Mechanism(derive, {"cap": "cap", "plan": "plan"}, "ceiling")
