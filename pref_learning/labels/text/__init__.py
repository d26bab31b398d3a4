"""Stories and subtitles to timed cues."""
