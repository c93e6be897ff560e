"""The save file's tables, and the migrations that lead to them. A released migration is never edited."""

import sqlite3

APPLICATION_ID = 0x43525053  # "CRPS"

# A game's `revision` is drawn anew with each action, so that a window notices another's moves.
# `turn` orders the games by their last action, whatever the clock says.
# Triggers keep the one row of `lifetime`, so that reading it does not slow down as games pile up.
_RAISE_RECORDS = """
    UPDATE lifetime SET best_stake_won = max(best_stake_won, new.stake) WHERE new.ending = 'victory';
    UPDATE lifetime SET (longest_hand, biggest_win, best_result, best_score) = (
        SELECT max(longest_hand), max(biggest_win), max(best_result), max(best_score) FROM (
            SELECT longest_hand, biggest_win, best_result, best_score FROM lifetime UNION ALL
            SELECT longest_hand, biggest_win, result, score FROM ranked WHERE id = new.id));
"""
_FIRST = (
    "CREATE TABLE settings (key TEXT PRIMARY KEY, value TEXT NOT NULL) WITHOUT ROWID",
    """CREATE TABLE games (
        id INTEGER PRIMARY KEY, revision INTEGER NOT NULL, turn INTEGER NOT NULL, played REAL NOT NULL,
        header TEXT NOT NULL, seed TEXT NOT NULL, script TEXT NOT NULL, practice INTEGER NOT NULL,
        checksum INTEGER NOT NULL,
        table_name TEXT NOT NULL, title TEXT NOT NULL, start INTEGER NOT NULL, balance INTEGER NOT NULL,
        rolls INTEGER NOT NULL, longest_hand INTEGER NOT NULL, biggest_win INTEGER NOT NULL, ending TEXT,
        score INTEGER, room INTEGER, stake INTEGER, initials TEXT NOT NULL DEFAULT '', summary TEXT)""",
    """CREATE TABLE actions (
        game INTEGER NOT NULL, number INTEGER NOT NULL, moves TEXT NOT NULL,
        PRIMARY KEY (game, number)) WITHOUT ROWID""",
    """CREATE TABLE lifetime (
        games INTEGER NOT NULL, rolls INTEGER NOT NULL, best_stake_won INTEGER NOT NULL,
        longest_hand INTEGER, biggest_win INTEGER, best_result INTEGER, best_score INTEGER)""",
    "INSERT INTO lifetime (games, rolls, best_stake_won) VALUES (0, 0, 0)",
    "CREATE INDEX by_turn ON games (turn)",
    "CREATE INDEX unfinished ON games (turn) WHERE ending IS NULL",
    "CREATE INDEX by_score ON games (practice, score DESC, turn) WHERE ending IS NOT NULL AND score > 0",
    """CREATE VIEW ranked AS SELECT id, longest_hand,
        CASE WHEN score IS NULL THEN biggest_win END AS biggest_win,
        CASE WHEN score IS NULL AND ending IS NOT NULL THEN balance - start END AS result,
        CASE WHEN ending IS NOT NULL THEN score END AS score
        FROM games WHERE NOT practice""",
    f"""CREATE TRIGGER game_added AFTER INSERT ON games BEGIN
        UPDATE lifetime SET games = games + 1, rolls = rolls + new.rolls; {_RAISE_RECORDS} END""",
    f"""CREATE TRIGGER game_played AFTER UPDATE ON games BEGIN
        UPDATE lifetime SET rolls = rolls + new.rolls - old.rolls; {_RAISE_RECORDS} END""",
    """CREATE TRIGGER game_deleted AFTER DELETE ON games BEGIN
        DELETE FROM actions WHERE game = old.id;
        UPDATE lifetime SET games = games - 1, rolls = rolls - old.rolls,
            (longest_hand, biggest_win, best_result, best_score) =
            (SELECT max(longest_hand), max(biggest_win), max(result), max(score) FROM ranked);
    END""",
)

MIGRATIONS: list[tuple[str, ...]] = [_FIRST]
"""The statements that lead from each version to the next. A file's version is how many it has had."""


class Damaged(Exception):
    """The file is not a whole save of this game."""


class Newer(Exception):
    """The file was written by a later version of the game."""


def version_of(connection: sqlite3.Connection) -> int:
    """The file's version, 0 while it is blank; or raise Damaged or Newer."""
    application, version, objects = connection.execute(
        "SELECT *, (SELECT count(*) FROM sqlite_master) FROM pragma_application_id, pragma_user_version"
    ).fetchone()
    if application == version == objects == 0:
        return 0
    if application != APPLICATION_ID or version < 1:
        raise Damaged
    if version > len(MIGRATIONS):
        raise Newer
    return int(version)


def migrate(connection: sqlite3.Connection) -> None:
    """Bring the tables up to date. Call it inside a transaction, so that it happens whole or not at all."""
    version = version_of(connection)
    for number, statements in enumerate(MIGRATIONS[version:], version + 1):
        for statement in statements:
            connection.execute(statement)
        connection.execute(f"PRAGMA application_id = {APPLICATION_ID}")
        connection.execute(f"PRAGMA user_version = {number}")
