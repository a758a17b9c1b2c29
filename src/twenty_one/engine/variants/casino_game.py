"""What the games beside blackjack have in common."""

from twenty_one.engine.variants.blackjack import Blackjack


class CasinoGame(Blackjack):
    """It is only ever dealt with a peek and real naturals."""

    def contradiction(self) -> str | None:
        rules = self.rules
        for key, allowed in (
            ("blackjack", ("natural",)),
            ("hole_card", ("peek",)),
            ("surrender", ("none", "late")),
            ("ace_choice", (False,)),
            ("charlie", (0,)),
        ):
            if getattr(rules, key) not in allowed:
                return f"{rules.game} needs {key} = {' or '.join(map(str, allowed)).lower()}."
        return super().contradiction()
