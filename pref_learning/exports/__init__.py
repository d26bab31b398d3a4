"""Composed movement in the formats of robots that do not run this package."""
