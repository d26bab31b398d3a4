"""Stories, subtitles and music turned into passages with timed cues."""
