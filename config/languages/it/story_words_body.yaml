# The Italian words for the body and for belongings, model-written. ../en/story_words.yaml explains them.
format: 1
language: it
labels:
  head: testa, (la) fronte
  eye: occhio, occhiolino, ammiccare
  ear: orecchio, orecchino, cuffie
  nose: naso, muso
  mouth: bocca, labbro, dente, leccare
  tummy: pancia, stomaco, incinta
  leg: gamba, zampa, piede, ginocchio, scarpa, stivale, calzino
  hand: mano, dito, pollice, guanto
  hair: capello, pettinare, treccia
  tail: >-
    (la|sua|una|lunga) coda, scodinzolare
  spine: schiena, dorso
  pot: pentola, ciotola, scodella, cesto, cestino, secchio, brocca, padella, tazza, vaso
  bag: borsa, (un|il) sacco (.), zaino, valigia, bagaglio
  road: strada, sentiero, (il|un) cammino
  wall: muro, parete, recinto
  screen: schermo, televisione, finestra, quadro, lavagna, mappa, cartello
  boat: barca, nave, zattera, navigare, traghetto
  bicycle: bicicletta, bici, pedalare, moto
  umbrella: ombrello, ombrellone
  mirror: specchio, specchiare
  glasses: >-
    occhiali
  fruit: >-
    frutto, frutta, mela, mango, pera, arancia, pomodoro, patata, cipolla, limone, uovo, sasso,
    pietra, banana, carota, zucca, noce, anguria
  guitar: chitarra, ukulele
  flute: flauto, tromba, clarinetto, sassofono
  piano: pianoforte, pianista
  smoke: fumo, vapore
