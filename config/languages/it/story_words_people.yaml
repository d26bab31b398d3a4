# The Italian words for people and places, model-written. ../en/story_words.yaml explains them.
format: 1
language: it
labels:
  someone: >-
    madre, padre, mamma, papà, fratello, sorella, moglie, marito, figlio, figlia, zia, zio, cugino,
    cugina, (un|una) uomo|donna|signora|signore|persona, (suo|mio|sua|mia) amico|amica, contadino,
    medico, dottore, infermiera, cacciatore, pescatore, ospite, visitatore
  family: famiglia, genitore, parente, abitante, (gli) =altri (.), (altri) animali|bambini
  place: >-
    villaggio, città, mercato, regno, scuola, parco, giardino, fattoria, zoo, ospedale, stazione,
    chiesa, (la|in) cucina, isola, campo, valle, grotta, negozio, luogo, (un|il) posto
  arrive: >-
    arrivare, arrivo, giungere, raggiungere, =venne, =vennero, =venuto, =venuta, avvicinare,
    apparire
  shoo: scacciare, (.) vattene, (.) andatevene, (.) sciò, cacciare via, sbarazzare
  never_mind: non importa, fa niente, lascia stare, lascia perdere, ignorare, (.) sciocchezze
  scold: sgridare, rimproverare, punire, punizione, monello, minacciare, accusare, (.) vergognati
  calm: >-
    calmare, calma, tranquillo, tranquillizzare, rilassare, non preoccuparti, non ti preoccupare,
    consolare, dolcemente
  promise: promettere, promessa, giurare, garantire, credimi
  await: >-
    =aspettò, =aspettava, =aspettando, =aspettarono, =aspettato, attendere, impaziente
  choose: scegliere, scelta, selezionare, decidere, decisione, preferire, opzione
  easy: facile, facilmente, semplice
  difficult: difficile, difficoltà, complicato, problema, sfida
  so_so: più o meno, circa, a volte, quasi, così così, dipende
  next: >-
    (.) poi, (e) poi, (.) allora, dopodiché, (il) giorno dopo|seguente, (la) mattina dopo|seguente
  each: ognuno, ciascuno, uno per uno, uno alla volta, qua e là, passo dopo passo, a turno
  raise_hand: alzare la mano, mani in alto, volontario, ci sono domande
  smile: sorridere, sorriso, sorridente
  work: lavorare, lavoro, lavoratore, occupato, compito
  play: giocare, gioco, giocattolo, (a|il) calcio
  teach: insegnare, insegnante, maestro, maestra, professore, lezione, aula
  share: condividere, distribuire, spartire, generoso
  show: mostrare, dimostrare, ecco, (.) questo|questa =è, per esempio, ad esempio
  admire: bello, bellissimo, carino, meraviglioso, magnifico, splendido, ammirare, bellezza
  quote: cosiddetto, tra virgolette
