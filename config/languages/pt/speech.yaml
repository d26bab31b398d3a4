# Model-written. ../en/speech.yaml explains the keys.
piper_voices: [pt_BR-faber-medium, pt_PT-tugão-medium]
invitations:
  - "Se gostaram, aplaudam!"
  - "Foi divertido? Então batam palmas!"
  - "Que tal? Respondam com as mãos!"
  - "Se foi bom, quero ouvir os aplausos!"
  - "Agora vocês: quem gostou, bate palmas!"
  - "O que acharam? É hora de aplaudir!"
  - "Isto merece aplausos?"
