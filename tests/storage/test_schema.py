import json
import shutil
import sqlite3
from contextlib import closing

import pytest

from game.storage import migrations, schema
from tests.storage.make_fixture import SAVES, contents

VERSIONS = range(1, schema.VERSION + 1)


def old_save(folder, version):
    shutil.copy(SAVES / f"version-{version}.db", folder / "craps.db")
    return json.loads((SAVES / f"version-{version}.json").read_text(encoding="utf-8"))


def layout(folder):
    with closing(sqlite3.connect(folder / "craps.db")) as connection:
        objects = connection.execute("SELECT sql FROM sqlite_master WHERE sql IS NOT NULL ORDER BY name")
        return schema.version_of(connection), [" ".join(sql.split()) for (sql,) in objects]


def kept(old, new):
    """What a later version gives, less any field that the old one did not have."""
    if isinstance(old, dict) and isinstance(new, dict):
        return {key: kept(old[key], new.get(key)) for key in old}
    if isinstance(old, list) and isinstance(new, list) and len(old) == len(new):
        return [kept(*pair) for pair in zip(old, new, strict=True)]
    return new


@pytest.mark.parametrize("version", VERSIONS)
def test_a_save_of_each_version_opens_whole(tmp_path, window, version):
    expected, store = old_save(tmp_path, version), window()
    assert kept(expected, contents(store)) == expected
    assert (store.saving, store.notice) == (True, None)


@pytest.mark.parametrize("version", VERSIONS)
def test_a_migrated_save_has_the_tables_of_a_new_one(tmp_path, window, version):
    window().close()
    new = layout(tmp_path)
    old_save(tmp_path, version)
    window().close()
    assert layout(tmp_path) == new


def test_a_migration_that_fails_changes_nothing(tmp_path, window, monkeypatch):
    def full_disk(sql):
        raise sqlite3.OperationalError("database or disk is full")

    expected = old_save(tmp_path, 1)
    with monkeypatch.context() as patch:
        patch.setattr(migrations, "MIGRATIONS", [*migrations.MIGRATIONS, full_disk])
        store = window()
        assert "full" in store.trouble
        store.close()
    assert layout(tmp_path)[0] == 1
    assert kept(expected, contents(window())) == expected
