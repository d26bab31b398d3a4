"""Turning a story, a talk or subtitles into passages with timed cues.

`story.py` and `recorded.py` are the two ways in. A story's text passes through these steps:

1. `documents.py` and `pages.py` get it out of its file. `markup.py`, `credits.py` and `unspoken.py`
   drop what is not told, and `layout.py` finds the paragraphs.
2. `marks.py` takes out the author's marks, and `sentences.py` splits what is left.
3. `lexicon.py` finds the labels' words, with the help of `lemmas.py`, `negation.py` and `names.py`.
4. `word_times.py` estimates when each word is said, and `lines.py` gathers the passages.
"""
