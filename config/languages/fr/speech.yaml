# Model-written. ../en/speech.yaml explains the keys.
piper_voices: [fr_FR-siwis-medium]
invitations:
  - "Si cela vous a plu, applaudissez!"
  - "Vous avez aimé? Alors, applaudissez!"
  - "C'était comment? Dites-le avec vos mains!"
  - "Si c'était bien, faites-moi entendre vos applaudissements!"
  - "À vous: si vous avez aimé, tapez dans vos mains!"
  - "Qu'en pensez-vous? C'est le moment d'applaudir!"
  - "Cela mérite-t-il des applaudissements?"
