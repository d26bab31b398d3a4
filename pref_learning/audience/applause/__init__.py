"""Telling applause from other sound, and scoring it."""
