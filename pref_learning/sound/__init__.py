"""Hearing applause, and producing speech and music."""
