"""The narrator: a passage as speech, a recording or captions."""
