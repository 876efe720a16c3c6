"""Builds the artwork of the world boards from Natural Earth."""
