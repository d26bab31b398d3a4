"""Rating applause from sound.

`listener.py` follows a live stream, and `recording.py` rates a file. Both take the sound through
`features.py` (measurements for each tenth of a second, called a step), `noise_floor.py` (the room's
own sound), `detection.py` (how much of the rest is applause) and `scoring.py` (the rating).
"""
