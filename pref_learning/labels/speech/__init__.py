"""Listening to recorded speech: telling it from music, and timing the words of its transcript.

`detection.py` finds the speech in a sound. `alignment.py` times a transcript, by way of the sound
features in `cepstra.py` and the search in `warping.py`.
"""
