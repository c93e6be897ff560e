"""The deterministic rules engine. It counts in whole cents and exact ratios, and is given its RNG."""
