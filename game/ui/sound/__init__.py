"""Plays sound effects, the stickman's voice and music."""
