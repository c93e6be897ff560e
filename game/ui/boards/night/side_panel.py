"""The panel on the shared felt, and the corner of the bar that shows whose chips the mouse holds."""

from typing import NamedTuple

from game.chatter.receipts import receipt
from game.coach.tips import describe
from game.modes.night.view import NightView, SeatView
from game.rules.dice import total
from game.rules.shortcuts import proper_stake
from game.rules.table import Step, Table
from game.ui.art.chips import short_label
from game.ui.boards import panels
from game.ui.boards.board import dice_of
from game.ui.boards.night.felt import stacks_of
from game.ui.boards.night.layout import MORE, layout, side_panel
from game.ui.boards.night.seat_chips import draw_seat_chip, money
from game.ui.render.canvas import Canvas
from game.ui.render.geometry import Box
from game.ui.render.theme import CREAM, GOLD, HAIRLINE, MUTED, SLATE, WIN, tone

_ROW = 22


class PanelContent(NamedTuple):
    """All that decides what the panel shows."""

    view: NightView
    seat: SeatView | None
    """The seat that the bar acts for, which has `chip` in its hand."""
    chip: int
    last_roll: Step | None
    looked_at: SeatView | None
    pointed: str
    welcome: list[str]


def draw_panel(canvas: Canvas, content: PanelContent) -> None:
    """Show the first that applies: a player, a lesson, the bets in turn, a tip, a receipt, the standings."""
    view, seat, chip, last_roll, looked_at, pointed, welcome = content
    tournament = view.tournament
    if looked_at:
        _draw_player(canvas, view, looked_at)
    elif tournament and tournament.lesson:
        room = panels.draw_pane(canvas, side_panel(view.house), "The coach says")
        canvas.paragraph(tournament.lesson, room, 22, GOLD)
    elif tournament and tournament.in_turns:
        draw_all_bets(canvas, view)
    elif seat and pointed in layout(view.house):
        _draw_spot_tip(canvas, view, seat, pointed, chip)
    elif seat and last_roll and last_roll.events:
        _draw_receipt(canvas, view, seat, last_roll)
    elif view.rolls:
        _draw_standings(canvas, view)
    else:
        panels.draw_sentences(canvas, side_panel(view.house), "Welcome", [(text, CREAM) for text in welcome])


def _draw_spot_tip(canvas: Canvas, view: NightView, seat: SeatView, spot: str, chip: int) -> None:
    """Tell when a bet wins. Then tell who else has how much on it, or else what it pays."""
    table = seat.table
    if spot == MORE:
        title, wins, pays = (
            "More bets",
            "The horn, the world, the hops, and Big 6 and 8.",
            "Open it to choose.",
        )
    else:
        stake = table.bets.get(spot) or proper_stake(table, table.house.bets[spot], chip)
        title, wins, pays, _ = describe(table, spot, stake)
    stacks = [(each, stacks_of(each.table).get(spot)) for each in view.seats]
    staked = ", ".join(f"{each.name} ${stack.label}" for each, stack in stacks if stack)
    is_small = layout(view.house)[spot].row is None
    is_shared = any(stack for each, stack in stacks if each != seat)
    second = (staked, GOLD) if is_small and is_shared else (pays, WIN)
    panels.draw_sentences(canvas, side_panel(view.house), title, [(wins, CREAM), second])


def _draw_player(canvas: Canvas, view: NightView, seat: SeatView) -> None:
    """Tell how a player bets, and what they have up."""
    how = seat.style if seat.computer or not seat.system else f"Handed to a system: {seat.system}."
    sentences = [(how, CREAM)] if how else []
    sentences.append((_bets_of(seat, 6), GOLD))
    panels.draw_sentences(canvas, side_panel(view.house), seat.name, sentences, money(seat.profit, True))


def _draw_receipt(canvas: Canvas, view: NightView, seat: SeatView, step: Step) -> None:
    """Show what a roll did to each of a seat's bets, as many as fit."""
    rows, title = receipt(step), f"{seat.name}'s bets on the {total(dice_of(step))}"
    room = panels.draw_pane(canvas, side_panel(view.house), title, money(step.net, True), tone(step.net))
    fits = int(room.h // _ROW)
    shown = rows if len(rows) <= fits else rows[: fits - 1]
    for index, row in enumerate(shown):
        panels.draw_row(canvas, Box(room.x, room.y + index * _ROW, room.w, _ROW), row, 16)
    if more := len(rows) - len(shown):
        canvas.text(f"and {more} more", (room.x, room.y + (len(shown) + 0.5) * _ROW), 16, MUTED, exact=True)


def _draw_standings(canvas: Canvas, view: NightView) -> None:
    """List the players by their profit."""
    room = panels.draw_pane(canvas, side_panel(view.house), "Who is ahead")
    cells = [
        cell for column in room.inset(-4).grid(2, gap=12) for cell in column.grid(1, view.most_seats // 2)
    ]
    for seat, cell in zip(sorted(view.seats, key=lambda seat: -seat.profit), cells, strict=False):
        draw_seat_chip(canvas, seat.color, (cell.x + 9, cell.cy - 1), 17)
        profit, at = money(seat.profit, True), (cell.right, cell.cy)
        used = canvas.text(profit, at, 16, tone(seat.profit), "bold", "right", 70, exact=True)
        canvas.text(_short_name(seat), (cell.x + 22, cell.cy), 16, CREAM, fit=cell.w - 26 - used, exact=True)


def draw_all_bets(canvas: Canvas, view: NightView) -> None:
    """List what each player has up."""
    box = side_panel(view.house)
    canvas.box(box, SLATE, 10, HAIRLINE)
    for seat, row in zip(view.seats, box.inset(8, 3, 3).grid(1, max(6, len(view.seats))), strict=False):
        draw_seat_chip(canvas, seat.color, (row.x + 11, row.cy), 20)
        ink = GOLD if seat.has_turn else CREAM
        canvas.text(_short_name(seat), (row.x + 26, row.cy), 16, ink, "bold", fit=74, exact=True)
        canvas.text(_bets_of(seat, 2), (row.x + 106, row.cy), 16, ink, fit=row.w - 106, exact=True)


def _short_name(seat: SeatView) -> str:
    return seat.name.removeprefix("The ") if seat.computer else seat.name


def _bets_of(seat: SeatView, most: int) -> str:
    """A seat's largest bets."""
    table: Table = seat.table
    largest = sorted(table.bets.items(), key=lambda bet: -bet[1])
    named = [
        f"{table.house.bets[name].title.removesuffix(' line')} ${short_label(stake)}"
        for name, stake in largest
    ]
    named = ["A secret bet", *named] if seat.hidden else named
    more = f", {len(named) - most} more" if len(named) > most else ""
    return ", ".join(named[:most]) + more or "No bets"


def draw_seat_corner(canvas: Canvas, seat: SeatView, next_key: str) -> None:
    """Show the name and the money of the seat that the control bar acts for."""
    table = seat.table
    draw_seat_chip(canvas, seat.color, (30, 662), 34)
    used = canvas.text(next_key, (230, 662), 14, MUTED, align="right", exact=True)
    canvas.text(seat.name, (54, 662), 26, GOLD, "serif", fit=170 - used)
    bet = table.balance - table.rail
    canvas.text(f"{money(table.rail)} on the rail · {money(bet)} bet", (12, 698), 17, CREAM, fit=222)
