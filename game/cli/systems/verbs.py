"""The verbs `systems`, `autoplay` and `simulate`. Each yields its lines of output, or raises Refused."""

import io
import secrets
import sys
from argparse import Namespace
from collections.abc import Iterable, Iterator, Sequence
from contextlib import closing
from itertools import count

from game.cli.complaint import as_text, complain, warn
from game.cli.systems import report
from game.cli.systems.report import ProgressBar
from game.modes.playthrough import write_move
from game.records.header import Header
from game.records.notation import write_record
from game.records.roll_logs.reading import read_file
from game.records.sealed import seal_of, seeded_roll
from game.rules.dice import Dice
from game.rules.refusal import Refused
from game.session.launch_options import LaunchOptions
from game.storage.savefile import save_path
from game.systems.engine.autoplay import Autoplay
from game.systems.language.words import Mistake
from game.systems.library import Library, open_source
from game.systems.model import System
from game.systems.read_back.notes import notes_on
from game.systems.simulation import sentences as say
from game.systems.simulation.figures import figures_of
from game.systems.simulation.sample import Sample
from game.systems.simulation.single_visit import LoggedGame
from game.systems.simulation.workers import GAMES, Simulation, check_games, cores_here, run
from game.systems.visit import USUAL_ROLLS, Visit

_ROLLS_TO_EXPLAIN = 400_000


def library_of(options: LaunchOptions) -> Library:
    """The shipped systems and the player's."""
    return Library(save_path(options.data_dir).parent)


def visit_of(flags: Namespace, options: LaunchOptions) -> Visit:
    """The visit that the flags describe."""
    rolls, shooters = getattr(flags, "rolls", None) or USUAL_ROLLS, getattr(flags, "shooters", None)
    settings = flags.unit, rolls, shooters, flags.win_goal, flags.loss_limit
    return Visit(options.table or "casino", options.bankroll, tuple(options.table_options.items()), *settings)


def systems(flags: Namespace, options: LaunchOptions) -> Iterator[str]:
    """List the systems, or print or explain one."""
    library = library_of(options)
    if flags.explain:
        if not flags.name:
            raise Refused("--explain needs a system, as in: craps systems molly --explain")
        yield from _explain(library.load(flags.name), visit_of(flags, options))
        return
    if visit_of(flags, options) != Visit():
        raise Refused("The flags for a table, money and a length need --explain.")
    if flags.name:
        library.load(flags.name)
        _write_utf_8()
        yield from open_source(library.find(flags.name)).text.removesuffix("\n").split("\n")
        return
    for title, paths in (
        ("Systems that ship:", library.shipped()),
        (f"Yours, in {library.folder}:", library.own()),
    ):
        yield from [title] if paths else []
        for path in paths:
            try:
                system = open_source(path).read()
                description = f"{system.name}. {system.about}".rstrip()
            except Mistake as mistake:
                description = f"Cannot be read: {mistake}"
            yield f"  {path.stem:<22}{description}"
    yield '"craps systems NAME" prints one, and with --explain tells what it does.'
    yield '"craps simulate NAME" tells how it comes out over many visits.'
    yield 'To write your own, choose Systems in "craps play", or put lines like these in a file:'
    yield from (f"  {line}" for line in report.EXAMPLE)


def _explain(system: System, visit: Visit) -> Iterator[str]:
    simulation = Simulation(
        system, visit, max(1, min(GAMES, _ROLLS_TO_EXPLAIN // visit.usual_rolls)), "explain"
    )
    run([simulation], 1)
    sample = simulation.sample
    notes = {note.line.number: note.remark for note in notes_on(system, visit, sample)}
    yield from report.read_back_report(system, visit, notes, sample.most_at_risk)
    figures = figures_of(system.name, sample)
    answer = f"{say.cost_line(figures)} {say.bring_line(figures)}".rstrip()
    yield f"From {say.times(figures.games, 'visit')}: {answer}"


def autoplay(flags: Namespace, options: LaunchOptions) -> Iterator[str]:
    """The record of one game, with the line behind each move as its comment."""
    system, visit = library_of(options).load(flags.system), visit_of(flags, options)
    seed = options.seed or secrets.token_hex(4)
    logged = _logged_dice(flags, seed)
    header = Header(
        visit.table, visit.bankroll, dict(visit.options), *(() if logged else (seal_of(seed), seed))
    )
    dice = logged or (seeded_roll(seed, roll) for roll in count())
    for note in notes_on(system, visit):
        warn(note)
    _write_utf_8()
    yield f"# {system.name}"
    yield from write_record(header).splitlines()
    game = Autoplay(system, visit, dice, timed=not logged or _length_given(flags))
    for step, line in game:
        move = write_move(step.move)
        yield f"{move:<28}# {line.text[:200]}" if line else move


def simulate(flags: Namespace, options: LaunchOptions) -> Iterator[str]:
    """Play each system on the same dice."""
    games = GAMES if flags.games is None else flags.games
    check_games(games, len(flags.system))
    library, visit = library_of(options), visit_of(flags, options)
    chosen, seed = [library.load(name) for name in flags.system], options.seed or secrets.token_hex(4)
    logged = _logged_dice(flags, seed)
    if logged and flags.games not in (None, 1):
        warn("A roll log is one game, so --games is not used.")
    helpers = 0
    with closing(ProgressBar()) as bar:
        if logged:
            samples = list(_on_log(chosen, visit, logged, _length_given(flags), bar))
        else:
            simulations = [Simulation(system, visit, games, seed) for system in chosen]
            helpers = run(simulations, min(flags.cores or cores_here(), 4 * cores_here()), bar.show)
            samples = [simulation.sample for simulation in simulations]
    if flags.verbose:
        warn(f"Worker processes that played: {helpers}.")
    reports = [
        report.SystemReport(system, figures_of(system.name, sample), sample, notes_on(system, visit, sample))
        for system, sample in zip(chosen, samples, strict=True)
    ]
    if flags.json:
        yield from report.json_lines(reports, seed)
    elif logged:
        yield from (f"{', '.join(say.describe_visit(visit, len(logged)))}.", "", *report.log_report(reports))
    else:
        setup = ", ".join(say.describe_visit(visit))
        yield f"{setup}. {say.times(games, 'visit')} on the same dice, seed {seed}."
        yield from ("", *report.text_report(reports, visit))


def _on_log(
    chosen: Sequence[System], visit: Visit, dice: Sequence[Dice], timed: bool, bar: ProgressBar
) -> Iterable[Sample]:
    for number, system in enumerate(chosen):
        game = LoggedGame(system, visit, dice, timed)
        while not game.done:
            game.advance(0.1)
            bar.show((number + (len(game.profits) - 1) / len(dice)) / len(chosen))
        yield game.sample


def _length_given(flags: Namespace) -> bool:
    return flags.rolls is not None or flags.shooters is not None


def _logged_dice(flags: Namespace, seed: str) -> Sequence[Dice]:
    if flags.roll_log is None:
        return ()
    try:
        log = read_file(flags.roll_log, flags.read_as)
    except Refused as refused:
        raise Refused(f"{flags.roll_log}: {refused}") from None
    for remark in log.account:
        warn(remark)
    return log.dice(seed)


def _write_utf_8() -> None:
    """The output is a file to be read again, so it must not be respelled for the terminal."""
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(encoding="utf-8")


def run_system_verb(flags: Namespace, options: LaunchOptions) -> int:
    """Run one of the three verbs, and return its exit status."""
    verb = {"systems": systems, "autoplay": autoplay, "simulate": simulate}[flags.verb]
    try:
        sys.stdout.writelines(f"{as_text(line)}\n" for line in verb(flags, options))
    except Refused as refusal:
        return complain(str(refusal), 2)
    return 0
