# Model-written. ../en/speech.yaml explains the keys.
piper_voices: [de_DE-thorsten-medium]
invitations:
  - "Wenn euch das gefallen hat, bitte klatschen!"
  - "Hat euch das Spaß gemacht? Dann klatscht!"
  - "Wie war das? Sagt es mir mit euren Händen!"
  - "Wenn das gut war, freue ich mich über Applaus!"
  - "Ihr seid dran: Wer es mochte, darf klatschen!"
  - "Was meint ihr? Jetzt ist Zeit zum Klatschen!"
  - "Gibt es dafür Applaus?"
