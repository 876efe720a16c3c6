"""Battlefield nukes."""
