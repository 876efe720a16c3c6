"""Nightmare Risk."""
