"""Rules that have no effect, because of a table's other rules."""

from collections.abc import Collection, Iterator

from twenty_one.engine.rules import Rules


def idle_rules(rules: Rules, asked_for: Collection[str]) -> Iterator[str]:
    """A sentence for each of these rules that cannot come into play."""
    no_splits = rules.split_hands == 1 and "no splitting"
    no_doubles = rules.double == "none" and "no doubling"
    no_das = not rules.double_after_split and "no doubling after a split"
    no_hits = not rules.hit_split_aces and "no hitting of split aces"
    lacks = {
        "double_after_split": no_splits or no_doubles,
        "resplit_aces": no_splits or (rules.split_hands == 2 and "no resplitting"),
        "hit_split_aces": no_splits,
        "double_split_aces": no_splits or no_doubles or no_das or no_hits,
    }
    # Turning one of these off is a mistake too, unless the user also turned splitting off.
    mistaken = no_splits and "split_hands" not in asked_for
    for key, lack in lacks.items():
        if lack and key in asked_for and (getattr(rules, key) or mistaken):
            yield f"{key} changes nothing, since this table has {lack}."
