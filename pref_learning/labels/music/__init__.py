"""Turning a piece of music into dance moves, each labelled with the music's mood there.

`reading.py` is the way in. `analysis.py` takes the sound's spectrum through `beats.py` (tempo and
beats), `bars.py` (bars and phrases) and `moods.py` (energy and valence).
`moves.py` then lays out the moves, and `label_track.py` reads the user's corrections.
"""
