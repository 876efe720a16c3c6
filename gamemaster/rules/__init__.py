"""Presets, options, and one module for each rulebook."""
