"""Music turned into beats, bars, phrases and moods, and those into cues for dance moves."""
