# Model-written. ../en/speech.yaml explains the keys.
piper_voices: [it_IT-paola-medium]
invitations:
  - "Se vi è piaciuto, applaudite!"
  - "Vi siete divertiti? Allora applaudite!"
  - "Com'è andata? Ditemelo con le mani!"
  - "Se è stato bello, fatemi sentire un applauso!"
  - "Tocca a voi: se vi è piaciuto, battete le mani!"
  - "Che ne dite? È il momento di applaudire!"
  - "Merita un applauso?"
