# Model-written. ../en/speech.yaml explains the keys.
piper_voices: [pl_PL-gosia-medium]
