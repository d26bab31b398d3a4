"""Simulated crowds, and their applause."""
