"""Simulated audiences, coaches and robots."""
