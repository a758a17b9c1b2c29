"""A run that was saved by 2.0, brought under the rules that deal the cards before the bet."""

from typing import Any

_DEEDS = ("double", "long", "natural", "flush", "streak", "rich", "big", "boss", "far", "won")
_LAST_BOSS = "The Censor"
_HANDS = 7
_PLACES = {"remove": 6, "copy": 7, "mark": 8}


def with_run_2(record: dict[str, Any]) -> dict[str, Any]:
    if not (run := record.get("run")):
        return record
    marks, game = run.pop("marks"), record["game"]

    def marked(cards: list[str]) -> list[str]:
        """A mark was shared by a card's copies, so each of them keeps it."""
        return [f"{card}*{marks[card].lower()}" if card in marks else card for card in cards]

    game["shoe"]["cards"] = " ".join(marked(game["shoe"]["cards"].split()))
    game["dealer"], game["hole"] = marked(game["dealer"]), marked([game["hole"]])[0]
    for hand in game["seats"][0]["hands"]:
        hand["cards"] = marked(hand["cards"])
    if run["mode"] == "own":
        unlocks = sum(2**place for place, deed in enumerate(_DEEDS) if deed in run["unlocked"])
        record["seed"] += f"-u{unlocks:x}"
    if run["table"] < 7:
        run["bosses"][2] = _LAST_BOSS
    offers = [
        {
            "kind": one["kind"],
            "name": one["name"],
            "price": one["price"],
            "place": _PLACES.get(one["kind"], place),
        }
        for place, one in enumerate(run["offers"], 1)
    ]
    # The charms' shares overlapped, so they are scaled down to fit within the score.
    earned = max(1, run["score"], sum(run["earned"].values()))
    del run["bet"]
    record["run"] = run | {
        "version": 2, "deck": marked(run["deck"]), "sleeve": marked(run["sleeve"]),
        "offers": offers, "hands_left": _HANDS if run["phase"] == "table" else 0,
        "tries": [True] * (run["table"] - 1),
        "earned": {name: share * run["score"] // earned for name, share in run["earned"].items()},
        "extra_slots": 0, "tricks": [], "rule": "", "prize": "", "carried": 0, "in_force": [],
        "shown_place": None, "cards_cut": 0, "tricks_used": 0,
    }  # fmt: skip
    return record
