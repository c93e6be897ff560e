"""The benchmark. A feature adds a module with `figures`, and its name to `PARTS` in __main__.py."""
