"""The sources of ratings. To add one, write its class in `audience/sources/` and list it here."""

SOURCES = {
    "simulated": "pref_learning.audience.sources.simulated:SimulatedSource",
    "microphone": "pref_learning.audience.sources.microphone:MicrophoneSource",
    "manual": "pref_learning.audience.sources.manual:ManualSource",
}
"""Each value of the setting `audience`, and the `RatingSource` that it stands for."""
