"""The goals for the latest edition, in parts that can be measured one at a time."""

from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from dataclasses import replace
from functools import cached_property
from random import Random
from statistics import mean, median

from game.modes.hustle.editions import LATEST
from game.modes.hustle.engine.edition import Ideas, RunSetup
from game.modes.hustle.engine.effects import Stat
from game.modes.hustle.engine.pieces import Boss
from game.modes.hustle.engine.run import Run, open_table
from game.modes.hustle.progress import challenge_list, earned_by, next_ideas, open_stakes, opened
from tools.balance.hustle.planner import Planner
from tools.balance.hustle.rules import NUDGING, RIDING, RulePlayer
from tools.balance.hustle.runs import Bot, Result, play_run, play_table
from tools.balance.hustle.shoppers import Shopper, by_the_cards, wise

Goals = Iterator[tuple[bool | None, str]]
"""Whether each goal is met, or None for a figure that has no goal, and a sentence."""

OPENING = RunSetup(LATEST, 1, LATEST.shooters["kid"], frozenset())
EVERY_CHARM = replace(OPENING, unlocked=frozenset(LATEST.locked))
_FINALISTS = 3
_FIRST_SCREENING_SEED, _CAREER_OFFSET = 6_000_000, 2_000_000
_TABLES_A_BOSS, _LONGEST_CAREER = 600, 25


def row(seeds: Sequence[int], bot: Bot, setup: RunSetup = OPENING, shop: Shopper = wise) -> list[Result]:
    """Play one run on each seed."""
    return [play_run(replace(setup, key=f"k{seed}"), seed, bot, shop) for seed in seeds]


def won(results: Sequence[Result]) -> float:
    """Return the percentage of runs won."""
    return 100 * mean(result.run.won for result in results)


class Trial:
    """The seeds, and the rows that several parts share."""

    def __init__(self, seeds: range) -> None:
        self.seeds = seeds
        self.few = seeds[: max(1, len(seeds) // 4)]

    @cached_property
    def planned(self) -> list[Result]:
        """The planner's runs with the opening charms."""
        return row(self.seeds, Planner())

    @cached_property
    def planned_with_all(self) -> list[Result]:
        """The planner's runs with every charm."""
        return row(self.seeds, Planner(), EVERY_CHARM)

    @cached_property
    def screened(self) -> dict[RulePlayer, float]:
        """The mean tables cleared by every pair of rules, best first, on a few seeds of their own."""
        seeds = range(_FIRST_SCREENING_SEED, _FIRST_SCREENING_SEED + len(self.few))
        players = (RulePlayer(nudging, riding) for nudging in NUDGING for riding in RIDING)
        cleared = {bot: mean(result.run.cleared for result in row(seeds, bot)) for bot in players}
        return dict(sorted(cleared.items(), key=lambda pair: -pair[1]))

    @cached_property
    def finalists(self) -> dict[RulePlayer, list[Result]]:
        """The runs of the best few rules, and of the best through hard doors. The most wins come first."""
        best = list(self.screened)[:_FINALISTS]
        rows = {bot: row(self.seeds, bot) for bot in (*best, replace(best[0], door=2))}
        return dict(sorted(rows.items(), key=lambda pair: -won(pair[1])))


def lazy(trial: Trial) -> Goals:
    """Press Space until it refuses."""
    for riding in ("never", "always"):
        share = won(row(trial.seeds, RulePlayer("space", riding)))
        yield share < 15, f"Space, {riding} riding, with wise shopping, wins {share:.1f}% (under 15%)."


def rules(trial: Trial) -> Goals:
    """Find the best simple rule, and compare the planner with it."""
    yield None, "Tables cleared: " + "; ".join(f"{bot.name} {n:.1f}" for bot, n in trial.screened.items())
    yield None, "Won: " + "; ".join(f"{bot.name} {won(runs):.1f}%" for bot, runs in trial.finalists.items())
    best, results = next(iter(trial.finalists.items()))
    share, planned = won(results), won(trial.planned)
    yield (
        25 <= share <= 45,
        f"The best of {len(trial.screened)} rules, {best.name}, wins {share:.1f}% (25% to 45%).",
    )
    yield planned - share >= 25, f"The planner is {planned - share:.1f} points above it (25 or more)."
    first = 100 * mean(result.run.history[0].outcome != "short" for result in results)
    yield first >= 95, f"That rule clears table 1 at the first try in {first:.1f}% (95% or more)."


def bosses(trial: Trial) -> Goals:
    """The best rule plays the tables that it came to again, with each boss of their tier and with none."""
    bot, results = next(iter(trial.finalists.items()))
    openings = [run for result in results for run in result.openings if run.boss]
    for tier in sorted({boss.tier for boss in LATEST.bosses.values() if not boss.rounds}):
        tables = [run for run in openings if run.boss and run.boss.tier == tier]
        tables = [tables[n % len(tables)] for n in range(_TABLES_A_BOSS)] if tables else []
        plain = _cleared(tables, bot, None)
        for boss in (boss for boss in LATEST.bosses.values() if boss.tier == tier):
            drop = plain - _cleared(tables, bot, boss)
            yield (
                5 <= drop <= 25,
                f"{boss.name}, tier {tier}, takes {drop:.1f} points off {plain:.1f}% (5 to 25).",
            )


def _cleared(tables: Sequence[Run], bot: RulePlayer, boss: Boss | None) -> float:
    passed = 0
    for seed, run in enumerate(tables):
        modifiers, table = open_table(run.setup, run.stage, boss, run.build, run.cash, run.counts)
        run = replace(run, boss=boss, modifiers=modifiers, table=table)
        passed += play_table(run, replace(bot, riding="never"), Random(seed), Random(seed)).passed
    return 100 * passed / max(1, len(tables))


def planner(trial: Trial) -> Goals:
    """The planner with the opening charms: its wins, its wagers and its shopping."""
    results = trial.planned
    yield 65 <= won(results) <= 85, f"The planner wins {won(results):.1f}% (65% to 85%)."
    rode = 100 * mean(answer for result in results for answer in result.rode)
    yield (
        20 <= rode <= 80,
        f"It rides {rode:.1f}% of the time, and takes {100 - rode:.1f}% (each 20% or more).",
    )
    wins = [result for result in results if result.run.won]
    bought = 100 * mean([shop for win in wins for shop in win.bought[-4:]] or [0])
    yield bought >= 80, f"A winner buys something in {bought:.1f}% of its last four shops (80%)."
    yield _most_held(results, "the opening charms")
    throws = median([win.run.counts[Stat.THROWS] for win in wins] or [0])
    yield None, f"A won run has a median of {throws:.0f} throws."
    share = won(row(trial.seeds, Planner(), shop=by_the_cards))
    yield (
        4 * share >= 3 * won(results),
        f"Shopping by the cards, it wins {share:.1f}% (three quarters as often).",
    )


def _most_held(results: Sequence[Result], pool: str) -> tuple[bool, str]:
    wins = [result.run for result in results if result.run.won]
    held = Counter(charm.name for run in wins for charm in run.modifiers.charms)
    (top, most), *_ = held.most_common() or [("none", 0)]
    share = 100 * most / max(1, len(wins))
    text = f"With {pool}, {top} is in {share:.1f}% of wins (35% at most), and {len(held)} charms are in some."
    return share <= 35, text


def shooters(trial: Trial) -> Goals:
    """The planner with every charm, as each shooter."""
    yield _most_held(trial.planned_with_all, "every charm")
    shares = {"kid": won(trial.planned_with_all)}
    for id, shooter in list(LATEST.shooters.items())[1:]:
        shares[id] = won(row(trial.seeds, Planner(), replace(EVERY_CHARM, shooter=shooter)))
    spread, each = (
        max(shares.values()) - min(shares.values()),
        ", ".join(f"{i} {n:.1f}%" for i, n in shares.items()),
    )
    yield spread <= 15, f"The shooters win: {each}. The spread is {spread:.1f} points (15 at most)."


def unlocks(trial: Trial) -> Goals:
    """The planner's first run, and whole careers in which it always plays what it has most lately opened."""
    firsts = [r.run for r in row(trial.seeds, Planner(), replace(OPENING, ideas=Ideas.WAGER)) if r.run.won]
    counts, feats = [len(opened(earned_by(run))) for run in firsts] or [0], len(LATEST.feats)
    text = (
        f"A first run is won {len(firsts)} times, and then opens {mean(counts):.1f} of {feats} (15% at most)"
    )
    yield mean(counts) <= 0.15 * feats, f"{text}; the most was {max(counts)}."
    lengths = [_career(seed) for seed in trial.seeds[: max(1, len(trial.seeds) // 12)]]
    text = f"Opening half takes a median of {median(lengths):.0f} runs (8 or more)"
    yield median(lengths) >= 8, f"{text}; the fewest in {len(lengths)} careers was {min(lengths)}."


def _career(seed: int) -> int:
    """Return the runs that it takes to open half. They go after shooters, stakes and challenges together."""
    earned: dict[str, int] = {}
    for number in range(1, _LONGEST_CAREER):
        done = opened(earned)
        setup = replace(OPENING, unlocked=done & EVERY_CHARM.unlocked, ideas=next_ideas(earned))
        challenge = next((one.challenge for one in challenge_list(earned) if one.open and not one.won), None)
        if challenge and number % 2 == 0:
            setup = replace(setup, challenge=challenge, ideas=Ideas.DOORS)
        else:
            shooter = [one for id, one in LATEST.shooters.items() if id == "kid" or id in done][-1]
            setup = replace(setup, shooter=shooter, stake=len(open_stakes(earned)))
        (result,) = row([_CAREER_OFFSET + seed * _LONGEST_CAREER + number], Planner(), setup)
        earned |= {name: max(n, earned.get(name, 0)) for name, n in earned_by(result.run).items()}
        if 2 * len(opened(earned)) >= len(LATEST.feats):
            return number
    return _LONGEST_CAREER


def long_tail(trial: Trial) -> Goals:
    """The planner with every charm at each higher stake and in each challenge, on a few seeds."""
    setups = {f"Stake {n}": replace(EVERY_CHARM, stake=n) for n in range(2, len(LATEST.stakes) + 1)}
    setups |= {one.name: replace(EVERY_CHARM, challenge=one) for one in LATEST.challenges.values()}
    for name, setup in setups.items():
        share = won(row(trial.few, Planner(), setup))
        yield share > 0, f"{name} is won in {share:.0f}% of {len(trial.few)} runs (some)."


PARTS: dict[str, Callable[[Trial], Goals]] = {
    part.__name__: part for part in (lazy, planner, rules, bosses, shooters, unlocks, long_tail)
}
