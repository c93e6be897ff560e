"""Systems in the terminal's lobby: choosing, editing, comparing and rehearsing, in plain lines."""

from collections.abc import Callable, Iterable, Iterator
from dataclasses import replace
from pathlib import Path

from game.cli.systems import report
from game.cli.terminal.console import Console
from game.cli.terminal.lobby import read_options
from game.cli.terminal.rehearse import play_rehearsal
from game.rules.money import parse_amount, quoted
from game.rules.refusal import Refused
from game.rules.wording import listed
from game.session.player import Player
from game.session.rehearsal import begin_rehearsal
from game.session.system_comparison import SystemComparison, at_table, table_of
from game.systems.draft import Draft
from game.systems.language.glossary import MEANINGS, meaning_of
from game.systems.model import System
from game.systems.simulation import sentences as say
from game.systems.simulation.figures import VISIT_KINDS

_HELP = (
    '"list" names the systems, and "open NAME" or its number chooses one. "new" begins your own.',
    '"explain" tells what it does, "figures" how it comes out, and "lines" reads its lines.',
    '"add LINE", "change 2 LINE", "remove 2", "name NAME" and "undo" edit it. Each edit is saved.',
    '"words" tells how a line is written, and "words keep" what one word means.',
    '"compare NAME" adds a system to the figures, or takes it out. "rehearse" checks you as you play it.',
    '"table minimum 15, bankroll 600" tries another table, and "table" alone goes back to My table.',
)


class SystemsConversation:
    """Answers the player's commands about systems. Each command returns the lines to print."""

    def __init__(self, console: Console, player: Player) -> None:
        self._console, self._player = console, player
        self._comparison = SystemComparison(player.store, player.settings)
        self._commands: dict[str, Callable[[str], Iterable[str]]] = {
            "help": lambda _: _HELP,
            "list": self._list,
            "open": self._open,
            "new": self._new,
            "explain": self._explain,
            "figures": self._figures,
            "lines": self._lines,
            "words": self._words,
            "add": self._add,
            "change": self._change,
            "remove": self._remove,
            "name": self._name,
            "undo": self._undo,
            "compare": self._compare,
            "table": self._table,
            "rehearse": self._rehearse,
        }

    def run(self) -> None:
        """Answer commands until the player quits, which raises Quit."""
        console, comparison = self._console, self._comparison
        console.say(f"Systems: {', '.join(say.describe_visit(comparison.visit))}.", *_HELP)
        try:
            while True:
                console.vocabulary = lambda: [*self._commands, *(each.key for each in comparison.sources())]
                console.say(*console.ask(f"{comparison.current.draft.name}:", self._answer))
        finally:
            comparison.pause()

    def _answer(self, line: str) -> list[str]:
        word, _, rest = (f"open {line}" if line.isdecimal() else line or "explain").partition(" ")
        if word not in self._commands:
            raise Refused(f'{quoted(word)} is not a command here. "help" lists them.')
        return list(self._commands[word](rest))

    def _list(self, _: str) -> Iterator[str]:
        for number, source in enumerate(self._comparison.sources(), 1):
            yield f"{number}. {source.key}: {Draft(source.text, source.key).name}."

    def _find(self, name: str) -> Path:
        paths = {str(number): source.path for number, source in enumerate(self._comparison.sources(), 1)}
        if not name:
            raise Refused('Which system? "list" names them.')
        return paths.get(name) or self._comparison.library.find(name)

    def _open(self, name: str) -> Iterable[str]:
        self._comparison.open(self._find(name))
        return self._explain("")

    def _new(self, _: str) -> Iterable[str]:
        self._comparison.begin("")
        return ['A blank system. Begin with a line such as "add when point on: keep inside 1u".']

    def _system(self) -> System:
        draft = self._comparison.current.draft
        if not draft.system:
            raise Refused(str(draft.mistake))
        return draft.system

    def _explain(self, _: str) -> Iterator[str]:
        system, row = self._system(), self._comparison.current
        self._finish()
        yield from report.read_back_report(system, self._comparison.visit, row.notes, row.most_at_risk)
        yield from self._figures("")

    def _figures(self, _: str) -> Iterator[str]:
        comparison = self._comparison
        self._system()
        self._finish()
        if figures := comparison.current.figures:
            results = (
                f"a {kind} night {say.gain(figures.percentiles[at])}" for kind, at in VISIT_KINDS.items()
            )
            yield from (say.headline(figures), say.cost_line(figures), say.bring_line(figures))
            yield f"Results: {', '.join(results)}."
            yield from map(comparison.contrast, comparison.rows)
            yield say.error_line(figures)

    def _finish(self) -> None:
        """Play the visits. There is no progress bar, which a screen reader would read out again and again."""
        while not self._comparison.final:
            self._comparison.advance(wait=True)

    def _lines(self, _: str) -> Iterator[str]:
        row = self._comparison.current
        for number, line in enumerate(row.draft.visible_lines, 1):
            amounts = row.read_back.amounts.get(line.number) if row.read_back else None
            remarks = [f"In dollars, {amounts}."] if amounts else []
            remarks += [f"Note: {row.notes[line.number]}"] if line.number in row.notes else []
            yield " ".join([f"{number}. {line.text}{'.' if remarks else ''}", *remarks])
        if row.draft.mistake:
            yield row.draft.mistake.cause

    def _words(self, word: str) -> Iterable[str]:
        if not word:
            how = 'A line is an action, perhaps after "when", a condition and a colon. For example:'
            return [how, *report.EXAMPLE, f"The words: {', '.join(filter(str.islower, MEANINGS))}."]
        return [
            meaning_of(word, self._comparison.visit.house())
            or f"{quoted(word)} is not a word of the language."
        ]

    def _line_number(self, typed: str) -> int:
        """The number in the file of the line that `lines` gives this number."""
        lines = {
            str(n): line.number for n, line in enumerate(self._comparison.current.draft.visible_lines, 1)
        }
        if typed not in lines:
            raise Refused(f'There is no line {quoted(typed)}. "lines" reads them with their numbers.')
        return lines[typed]

    def _edit(self, change: Callable[[Draft], Draft]) -> Iterable[str]:
        draft = self._comparison.current.draft
        self._comparison.keep(draft, change(draft))
        return [f"Saved as {self._comparison.current.draft.name}.", *self._lines("")]

    def _add(self, line: str) -> Iterable[str]:
        return self._edit(lambda draft: draft.with_line(None, line))

    def _change(self, rest: str) -> Iterable[str]:
        number, _, line = rest.partition(" ")
        return self._edit(lambda draft: draft.with_line(self._line_number(number), line))

    def _remove(self, number: str) -> Iterable[str]:
        return self._edit(lambda draft: draft.without(self._line_number(number)))

    def _name(self, name: str) -> Iterable[str]:
        return self._edit(lambda draft: draft.named(name.capitalize()))

    def _undo(self, _: str) -> Iterable[str]:
        self._comparison.undo()
        return self._lines("")

    def _compare(self, name: str) -> Iterator[str]:
        self._comparison.toggle(self._find(name))
        yield f"Comparing {listed([row.draft.name for row in self._comparison.rows])}."
        yield from self._figures("")

    def _table(self, changes: str) -> Iterable[str]:
        comparison, options = self._comparison, read_options(changes, with_bankroll=True)
        if options:
            setup = table_of(comparison.visit)
            bankroll = parse_amount(options.pop("bankroll")) if "bankroll" in options else setup.bankroll
            setup = replace(setup, bankroll=bankroll, options={**setup.options, **options})
            comparison.set_visit(at_table(comparison.visit, setup))
        else:
            comparison.use_my_table()
        return [f"{', '.join(say.describe_visit(comparison.visit))}."]

    def _rehearse(self, _: str) -> Iterable[str]:
        player, system = self._player, self._system()
        options = player.options._replace(record=None)
        play_rehearsal(
            self._console, *begin_rehearsal(system, self._comparison.visit, player.settings, options)
        )
        return ["Back at Systems."]
