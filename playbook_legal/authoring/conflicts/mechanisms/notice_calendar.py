"""Notice in business days, which cannot be given until something else has happened."""

from playbook_legal.authoring.conflicts.constraints import Constraint, Mechanism, Setting
from playbook_legal.authoring.conflicts.units import is_weekday, listed, spelt


def derive(setting: Setting) -> Constraint:
    draws, first = setting.draws, setting.day()
    given, *weekdays = filter(is_weekday, range(first, first + 90))
    notice = draws.pick((10, 12, 15, 20, 25, 30))
    # One closure always falls within the notice, and the others may.
    closed = sorted({weekdays[draws.below(notice)], *draws.sample(weekdays[: notice + 10], 2)})
    counted = [day for day in weekdays if day not in closed]
    words = setting.spell(given=given) | setting.spell("business days", notice=notice)
    words["closed"] = listed([spelt(day, "date") for day in closed])
    return Constraint(words, setting.within(counted[notice - 1]), hasty=weekdays[notice - 1])


MECHANISM = Mechanism(derive, {"notice": "notice", "given": "given", "closed": "closed"}, "floor")
