"""Filler is the talking and idle movement between gestures. It is never learned about."""
