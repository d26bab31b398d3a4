"""Filler: the talking and idle movement between gestures."""
