"""Drives the arms of Unitree's G1, R1 and H1-2, while their own controller balances them."""
