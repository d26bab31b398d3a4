# Model-written. ../en/speech.yaml explains the keys.
piper_voices: [nl_NL-pim-medium, nl_BE-nathalie-medium]
invitations:
  - "Vonden jullie het leuk? Dan mag je klappen!"
  - "Hebben jullie genoten? Klap dan in je handen!"
  - "Hoe was dat? Zeg het met je handen!"
  - "Als het goed was, hoor ik graag applaus!"
  - "Nu jullie: wie het mooi vond, mag klappen!"
  - "Wat vinden jullie? Dit is het moment om te klappen!"
  - "Verdient dat een applaus?"
