# Model-written. ../en/speech.yaml explains the keys.
piper_voices: [ru_RU-denis-medium]
