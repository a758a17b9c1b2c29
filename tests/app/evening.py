"""A whole evening through the session alone. It runs as a script, where no face can be loaded."""

import _thread
import sys
import threading
from pathlib import Path


def no_threads(*_):
    raise AssertionError("A thread was started.")


sys.modules.update(dict.fromkeys(("click", "textual", "rich", "asyncio")))
threading.Thread.start = _thread.start_new_thread = no_threads


def evening(path):
    from twenty_one.app.actions.dispatch import hear
    from twenty_one.app.menus import requests
    from twenty_one.app.menus.home import converse
    from twenty_one.app.replies import Hint, Menu
    from twenty_one.app.session import Session
    from twenty_one.engine.rulebook.files import load_rules
    from twenty_one.errors import Refusal
    from twenty_one.tables.journal import Party
    from twenty_one.tables.run.events import RunMove

    session = Session(path)

    def talk(name, *answers):
        """Give these answers in turn, and return all that was asked."""
        conversation, answers, asked, answer = converse(session, name), list(answers), [], None
        try:
            while True:
                request = conversation.send(answer)
                if isinstance(request, requests.Slow):
                    answer = request.job()
                elif not isinstance(request, requests.Playing):
                    asked.append(request)
                    answer = answers.pop(0) if answers else None
        except StopIteration:
            return asked

    def say(*lines):
        news = []
        for line in lines:
            hear(session.controller, line)
            news += session.controller.news()
        assert not [one for one in news if isinstance(one, Refusal)], news
        return news

    def play_to_the_end():
        while not session.sitting.over:
            if session.sitting.may_watch:
                session.sitting.watch(to_the_end=True)
                continue
            open_now = session.sitting.question.actions
            say(next((word for word in ("stand", "no") if word in open_now), ""))
        return talk(Menu.ENDING, "m", "play")[0].sheet

    cards = ("Ts", "6h", "Ks", "9d", "5c", "Th", "Td", "9s", "8c")
    session.start(Party(load_rules("vegas"), ("Ann",), top=cards))
    (hint,) = [one for one in say("100", "hint") if isinstance(one, Hint)]
    assert hint.advice.best == "stand"
    say("hit", "10", "stand")
    assert session.sitting.score.racks["Ann"].cents == 146_000

    talk(Menu.HOME, "learn", "6")
    say("", "surrender", "")
    assert session.sitting.over
    talk(Menu.ENDING, "vegas")
    assert session.lessons_done("Ann") == {"surrender"}

    practice = talk(Menu.HOME, "learn", "drill", "any")[3].steps.practice
    poser = practice.ask()
    practice.answer(poser, "stand")
    assert practice.asked == 1

    review = talk(Menu.REVIEW)[0].reports["Review"]()
    assert any("1 mistake in 2 decisions" in getattr(part, "text", "") for part in review)

    talk(Menu.HOME, "daily")
    assert play_to_the_end().share.startswith("TwentyOne daily")
    talk(Menu.HOME, "tournaments", "quick")
    assert len(play_to_the_end().placings) == 6

    play = talk(Menu.HOME, "run")[1].play
    play.do(RunMove("next"))
    assert play.view.actions == ("bet",)

    assert {result.kind for result in session.journal.results("Ann")} == {"daily", "tournament"}
    assert session.sitting.score.racks["Ann"].cents == 146_000
    session.close()
    print("Good night.")


if __name__ == "__main__":
    evening(Path(sys.argv[1]))
