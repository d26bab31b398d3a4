# Model-written. ../en/speech.yaml explains the keys.
piper_voices: [sv_SE-nst-medium]
invitations:
  - "Om ni gillade det, applådera!"
