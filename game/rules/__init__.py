"""The deterministic engine: whole cents, exact ratios, an injected RNG."""
