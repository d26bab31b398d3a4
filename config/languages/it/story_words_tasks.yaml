# The Italian words for everyday tasks, model-written. ../en/story_words.yaml explains them.
format: 1
language: it
labels:
  build: costruire, edificare, costruzione
  plant: piantare, seminare, seme, coltivare, -pianta
  press: premere, pulsante, cliccare, interruttore, accendere (la luce), spegnere (la luce)
  twist: torcere, avvitare, svitare, chiave
  flip: capovolgere, sottosopra, al contrario, viceversa, rovesciare
  sprinkle: cospargere, spargere, pizzico, condire
  scratch: grattare, graffiare, prurito, razzolare
  sew: cucire, tessere, ago, sarto, ricamare
  bathe: >-
    (il|un) bagno, doccia, vasca
  brush_teeth: lavare i denti, spazzolino, dentifricio
  cough: tossire, tosse
  balance: equilibrio, funambolo
  follow: seguire, inseguire, rincorrere
  stand: alzarsi, (si|mi|ti|ci) alzare, alzati, in piedi
  turn: voltare, (si) girare, girarsi
  top: in cima, coprire, ricoprire, coperchio, strato, impilare
  full: pieno, colmo, traboccare, troppo (.), sazio
  inspect: esaminare, ispezionare, controllare, verificare, microscopio, analizzare
  pick_up: raccogliere, raccattare
