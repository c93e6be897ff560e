"""Craps Night for the window: starting a game, playing it without waiting for the disk, and watching one."""

from collections import deque
from collections.abc import Iterable, Iterator, Sequence
from concurrent.futures import Future, wait
from contextlib import suppress
from dataclasses import replace
from typing import NamedTuple

from game.modes.commands import Command
from game.modes.night.cast import CAST
from game.modes.night.commands import SeatGuests
from game.modes.night.commentator import Commentator
from game.modes.night.controller import NightController
from game.modes.night.game import NightGame
from game.modes.night.guests import (
    Guest,
    Roster,
    as_guest,
    computer_guest,
    friends,
    known_guest,
    last_party,
    new_guest,
    with_free_look,
)
from game.modes.night.ladder import Ladder, read_ladder
from game.modes.night.moves import Join, same_name
from game.modes.night.tournament import Round, TournamentGame
from game.modes.night.view import NightView, Update
from game.modes.night.view_builder import build_view
from game.modes.outcome import Outcome
from game.records.header import Header, start
from game.rules.moves import Move
from game.rules.refusal import Refused
from game.session.dice import DiceChoice
from game.session.my_table import TableSetup
from game.session.player import Player
from game.session.session import AnySession, Session
from game.session.settings import Settings
from game.storage.store import Store
from game.systems.library import Library, open_source

__all__ = [
    "LiveNight",
    "SystemChoice",
    "computer_guest",
    "friends",
    "ladder",
    "new_guest",
    "play_again",
    "sit_alone",
    "start_party",
    "start_tournament",
    "system_choices",
    "usual_guests",
    "usual_player",
    "watch_night",
]

_FIRST_COMPANY = ("sailor", "widow", "kid")
_FULL_COMPANY = (*_FIRST_COMPANY, "granny", "butcher", "heiress", "conductor")


class SystemChoice(NamedTuple):
    """A system to which a seat can be handed."""

    key: str
    title: str
    own: bool


def system_choices(settings: Settings) -> list[SystemChoice]:
    """List the player's own systems that can be read, and then the shipped ones."""
    library, choices = Library(settings.store.folder if settings.store else None), []
    for path in (*library.own(), *library.shipped()):
        with suppress(Refused):
            choices.append(SystemChoice(path.stem, open_source(path).read().name, library.owns(path)))
    return choices


def usual_guests(settings: Settings) -> list[Guest]:
    """Return who sat at the last party. Before the first, that is the player and three of the cast."""
    return last_party(settings) or _with_company(settings, _FIRST_COMPANY)


def usual_player(settings: Settings) -> Guest:
    """Return the person whose game this is: the first at the last party, or else the latest to play."""
    people = [guest for guest in last_party(settings) if not guest.computer] or friends(settings)
    return replace(people[0], buy_in=None) if people else new_guest([])


def _with_company(settings: Settings, faces: Iterable[str]) -> list[Guest]:
    """Return the player and these computer players."""
    guests = [usual_player(settings)]
    for face in faces:
        clashes = any(same_name(CAST[face].name, guest.name) or face == guest.face for guest in guests)
        guests.append(computer_guest(guests, None if clashes else face))
    return guests


def ladder(store: Store) -> Ladder:
    """Return the player's record on the tournament ladder."""
    return read_ladder(store.progress(TournamentGame.name))


def start_party(
    player: Player, guests: Sequence[Guest], setup: TableSetup | None = None, own_dice: bool = False
) -> AnySession:
    """Start a party at My table, or at `setup`, whose bankroll is the usual buy-in; or raise Refused."""
    setup = setup or player.settings.my_table
    options = {**setup.options, **({"crapless": "yes"} if setup.house.crapless else {})}
    return _start(player, Header(NightGame.name, setup.bankroll, options), guests, own_dice)


def sit_alone(player: Player) -> AnySession:
    """Seat the player at a table full of the cast. The last party stays the one that is remembered."""
    settings = player.settings
    remembered = settings.last_party
    session = start_party(player, _with_company(settings, _FULL_COMPANY))
    settings.last_party = remembered
    return session


def start_tournament(player: Player, guests: Sequence[Guest], round: Round | None = None) -> AnySession:
    """Start the ladder's next round for one person. With friends, or a round named, it is off the ladder."""
    alone = len(guests) == 1 and round is None
    options = {"ladder": "yes"} if alone else {"round": (round or Round.HEAT).value}
    return _start(player, Header(TournamentGame.name, options=options), guests)


def play_again(player: Player, ended: AnySession) -> AnySession:
    """Start a game with the same people. On the ladder it is the next round."""
    game, header, roster = ended.game, ended.header, Roster(ended.facts)
    guests = [roster[seat] for seat in game.seats.values()]
    options = ended.mode.options_for_next_game(game, header.options)
    if isinstance(game, TournamentGame):
        guests = [guest for guest in guests if not guest.computer]
        if game.on_ladder and ended.practice and game.first_player_won and game.round.next:
            options = {"round": game.round.next.value}  # A practice round does not move the ladder.
    guests = [guest if guest.computer else replace(guest, system="") for guest in guests]
    return _start(player, replace(header, options=options), guests, ended.dice.own)


def _start(player: Player, header: Header, guests: Sequence[Guest], own_dice: bool = False) -> AnySession:
    """Start a game and seat the guests. They are tried first, so that a refusal uses up no launch flag."""
    if guests:
        trial = Session.new(None, header.table, header.bankroll, header.options)
        trial.do(SeatGuests(tuple(replace(guest, system="") for guest in guests)))
    choice = DiceChoice(own=True) if own_dice else None
    session = player.sit(header.table, header.bankroll, header.options, choice=choice)
    if guests:
        session.do(SeatGuests(tuple(guests)))
    return session


class LiveNight:
    """Plays a session for the window. A writer thread commits each command before it is shown.

    The game itself runs ahead of the disk, so that a command can be refused at once.
    """

    def __init__(self, session: AnySession) -> None:
        assert isinstance(session.controller, NightController)
        self.session, self._controller = session, session.controller
        self.view = self._controller.view()
        """The latest state that is on the disk. It moves on in `poll`."""
        self._commentator = Commentator(self.view)
        self._waiting: deque[tuple[Update, Future[None] | None]] = deque()
        session.preferences.read_all()  # Or else the first use of a setting would wait for the writer.
        session.save_in_background()

    @property
    def pending(self) -> bool:
        """Whether a command has been sent that `poll` has not yet returned."""
        return bool(self._waiting)

    def send(self, command: Command) -> None:
        """Carry a command out and begin its commit, or raise Refused and change nothing."""
        outcome = self.session.do(command)
        update = self._commentator.update(command, outcome, self._controller.view())
        self._waiting.append((update, self.session.commit))

    def poll(self) -> list[Update]:
        """Return, in order, what there is to show for the commands that have reached the disk."""
        updates = []
        while self._waiting and self._is_saved(self._waiting[0][1]):
            updates.append(self._waiting.popleft()[0])
        if updates:
            self.view = updates[-1].view
            self.session.take_notice()
        return updates

    def _is_saved(self, commit: Future[None] | None) -> bool:
        if commit and commit.cancelled():
            commit = self.session.commit  # A later commit has taken its place.
        if commit and commit.done():
            commit.result()  # The writer handles disk errors, so this raises only for a bug.
        return commit is None or commit.done()

    def wait(self) -> list[Update]:
        """Wait for the disk, and then `poll`."""
        if self.session.commit:
            wait([self.session.commit])
        return self.poll()


def watch_night(
    header: Header, moves: Sequence[Move], settings: Settings
) -> tuple[NightView, Iterator[Update]]:
    """Return a saved game's empty table, and an update for each move. Faces follow from the names."""
    game: NightGame = start(header)
    roster, cast = Roster({}), {member.name: as_guest(member) for member in CAST.values()}
    first = build_view(game, roster, watching=True)

    def updates() -> Iterator[Update]:
        commentator = Commentator(first)
        for move in moves:
            step = game.play(move, undoable=False)
            if isinstance(move, Join):
                others = [roster[seat] for seat in game.seats.values() if seat.number != move.seat]
                guest = cast.get(move.name) or known_guest(settings, move.name, move.seat)
                roster[game.seats[move.seat]] = with_free_look(guest, others)
            if step.move is move:  # Or else it is a secret bet.
                yield commentator.update(move, Outcome([step]), build_view(game, roster, watching=True))

    return first, updates()
