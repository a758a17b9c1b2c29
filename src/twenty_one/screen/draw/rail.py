"""The rails: the table's name above the felt, and messages, moves, the rack and keys below it."""

from rich.text import Text

from twenty_one.game.commands import ActionName, Question
from twenty_one.game.money import dollars, signed
from twenty_one.play.actions import NAMED
from twenty_one.screen.amount_editor import COLOURS, AmountEditor
from twenty_one.screen.draw.chips import chip
from twenty_one.screen.draw.paint import (
    GOLD,
    GREY,
    TONES,
    Block,
    clickable,
    first_to_fit,
    fitted,
    flowed,
    wrapped,
)
from twenty_one.screen.scene import Scene
from twenty_one.words.asking import ask
from twenty_one.words.explain import limits, pay_table, rules_line
from twenty_one.words.naming import plural
from twenty_one.words.narrator import Line

_BUTTON = "#f2f0e6 on #3d372f"
_GAUGE = 8


def draw_header(scene: Scene, width: int) -> Text:
    view = scene.narrator.view
    left = round(_GAUGE * max(0, 1 - view.dealt / view.variant.shoe_size))
    shoe = Text.assemble(("shoe ", GREY), "▓" * left, ("░" * (_GAUGE - left) + " ", GREY))
    title = Text.assemble((" TwentyOne", GOLD), f" · {view.table}")
    rules = [Text(rule, GREY) for rule in rules_line(view.rules)]
    if title.cell_len + len(shoe) + len(rules[0]) + len(rules[1]) + 7 > width:
        title = Text(f" 21 · {view.table}", GOLD)
    room = width - title.cell_len - len(shoe)
    return Text.assemble(title, fitted(flowed(rules, room - 4, " · ")[0], room), shoe)


def draw_rail(scene: Scene, width: int, message_rows: int) -> Block:
    width -= 2
    rows = [
        *_messages(scene, width, message_rows),
        _moves(scene, width),
        _rack(scene, width),
        _keys(scene, width),
    ]
    return [Text.assemble(" ", fitted(row, width, "left"), " ") for row in rows]


def _messages(scene: Scene, width: int, height: int) -> Block:
    question, editor, view, lines = (
        scene.question,
        scene.editor,
        scene.narrator.view,
        list(scene.told),
    )
    if scene.hint or scene.doubt:
        lines = [Line(scene.hint or f"Coach: {scene.doubt}", "note")]
    elif question and "no" in question.actions:
        lines.append(Line(ask(scene.narrator, question), "head"))
    elif editor and editor.field in view.rules.side_bets and (editor.touched or not lines):
        lines = [Line(pay_table(editor.field, brief=True), "note")]
    elif editor and editor.field == "bet" and not lines:
        lines = [
            Line(
                f"Type a bet or change the chips, then press Enter. Bets are {limits(view.rules)}."
            )
        ]
    rows: Block = []
    for line in reversed(lines):
        more = wrapped(Text(line.text, TONES[line.tone]), width)
        if rows and len(rows) + len(more) > height:
            break
        rows = more[:height] + rows
    return rows + [Text()] * (height - len(rows))


def _button(key: str, label: str, style: str = _BUTTON) -> Text:
    pad = " " if style == _BUTTON else ""
    button = Text.assemble(
        pad, (key.capitalize() if len(key) > 2 else key, GOLD), f" {label}{pad}", style=style
    )
    button.stylize(clickable(key))
    return button


def _moves(scene: Scene, width: int) -> Text:
    question, view, editor = scene.question, scene.narrator.view, scene.editor
    if not question:
        names = [
            asked.player or "the dealer" for asked in view.questions if not _is_bot(scene, asked)
        ]
        return Text(f"Waiting for {', '.join(names)}." if names and not scene.playing else "", GREY)
    if scene.doubt or "no" in question.actions:
        asked = "Do it anyway" if scene.doubt else question.actions[0].capitalize()
        buttons = [Text(f"{asked}?", "bold"), _button("y", "Yes"), _button("n", "No")]
    elif editor and editor.field == "double":
        buttons = _editor(editor)
    else:
        buttons = [
            _button(NAMED[move].keys[0], _label(scene, move))
            for move in question.actions
            if move not in ("bet", "call", "pay")
        ]
        buttons += _editor(editor) if editor else []
    about = question.about
    who = question.player if len(scene.narrator.people) > 1 or scene.narrator.deals else None
    who = f"{about.player}'s {about.wager or 'hand'}" if about and question.player is None else who
    named = [Text(f"{who}:", GOLD), *buttons] if who else buttons
    return first_to_fit(
        width, Text("  ").join(named), Text(" ").join(named), Text(" ").join(buttons)
    )


def _is_bot(scene: Scene, question: Question) -> bool:
    seat = scene.narrator.view.seat(question.player)
    return bool(seat and seat.bot)


def _label(scene: Scene, move: ActionName) -> str:
    if move == "ace" and scene.question and scene.question.about:
        return "Ace as 11" if scene.narrator.view.hand(scene.question.about).ace_low else "Ace as 1"
    return move.capitalize()


def _editor(editor: AmountEditor) -> list[Text]:
    fields = []
    for field in editor.amounts:
        chosen = field == editor.field
        amount = (f"[{editor.shown(field)}]", GOLD) if chosen else (f" {editor.shown(field)} ", "")
        fields.append(Text.assemble((f"{field.capitalize()} ", "bold" if chosen else GREY), amount))
        fields[-1].stylize(clickable(f"field:{field}"))
    return [
        *fields,
        _button("enter", "Deal" if "bet" in editor.amounts else editor.field.capitalize()),
    ]


def _rack(scene: Scene, width: int) -> Text:
    narrator, view, editor = scene.narrator, scene.narrator.view, scene.editor
    builds = editor is not None and editor.field != "call"
    asked = scene.question.player if scene.question else scene.focus and scene.focus.player
    seat = view.seat(asked if asked in narrator.people else next(iter(narrator.people), None))
    if narrator.deals and view.shift and not (scene.question and scene.question.player):
        shift = view.shift
        score = f"House {signed(shift.house_cents)} · {plural(shift.mistakes, 'mistake')}"
        if not builds:
            return Text(
                f"{score} · {plural(shift.rounds, 'round')} · {shift.accuracy_pct:.0f}% right"
            )
        half = Text(" 50c ", _BUTTON)
        half.stylize(clickable("f"))
        return Text("  ").join(
            [Text(score), *(_pile(editor, colour, "") for colour in COLOURS), half]
        )
    if not seat:
        return Text("You are watching.", GREY)
    held, money = seat.rack.colours, (f"{dollars(seat.rack.cents)} ", GOLD)
    named = [_pile(editor, colour, f" {held[colour]} {colour}") for colour in COLOURS]
    short = [_pile(editor, colour, f"×{held[colour]}") for colour in COLOURS]
    return first_to_fit(
        width,
        *(
            Text.assemble((f"{seat.name}  ", "bold"), money, Text(" ").join(piles))
            for piles in (named, short)
        ),
        Text.assemble(money, Text().join(short)),
    )


def _pile(editor: AmountEditor | None, colour: str, label: str) -> Text:
    chosen = editor is not None and editor.colour == colour
    pile = Text.assemble(("▸" if chosen else " ", GOLD), chip(colour), label)
    pile.stylize(clickable(f"up:{colour}"))
    return pile


def _keys(scene: Scene, width: int) -> Text:
    question, editor, keys = scene.question, scene.editor, []
    if editor and editor.field != "call":
        keys += [("↑↓", "Chips"), ("←→", "Colour")]
        keys += [("tab", "Side bets")] * (len(editor.amounts) > 1)
    if editor and editor.field == "pay":
        keys.append(("f", "50c"))
    if question and question.player is not None and question.about and scene.may_coach:
        keys.append(("c", "Coach"))
    if question and "double" in question.actions and not editor:
        keys.append(("l", "Double for less"))
    always = [
        *[("/", "Chat")] * (scene.chat is not None),
        ("m", "Menu"),
        ("?", "Help"),
        ("q", "Leave"),
    ]
    spare = [("o", "Sit out")] * bool(
        question and "bet" in question.actions and len(scene.narrator.view.seats) > 1
    )
    spare += [("t", "Tables")] * (scene.chat is None and scene.narrator.view.phase == "bet") + [
        ("g", "Stats")
    ]
    ways = (keys + spare[:count] + always for count in range(len(spare), -1, -1))
    return first_to_fit(
        width, *(Text("  ").join(_button(*key, GREY) for key in way) for way in ways)
    )
