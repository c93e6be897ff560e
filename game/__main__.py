"""`python -m game` is the `craps` command."""

from game.cli import main

raise SystemExit(main())
