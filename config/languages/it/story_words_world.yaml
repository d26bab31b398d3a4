# The Italian words for weather, directions, sizes, amounts and time, model-written.
# ../en/story_words.yaml explains the entries.
format: 1
language: it
labels:
  sun: >-
    =sole, soleggiato, alba, aurora, -(da) =sole
  water: >-
    acqua, fiume, ruscello, torrente, lago, laghetto, stagno, mare, oceano, cascata, alluvione,
    onda, scorrere, spiaggia, liquido, -=scorso|=scorsa
  rain: pioggia, piovere, piovoso, acquazzone
  wind: >-
    =vento, ventoso, venticello, brezza, raffica, folata, vento soffiare
  storm: tempesta, temporale, bufera, uragano, tornado, tuono, fulmine, lampo
  snow: neve, nevicare, innevato
  cloud: nuvola, nube, nuvoloso, nebbia, evaporare
  fire: fuoco, fiamma, bruciare, ardere, incendio, falò, candela, (la|di) =lava
  explode: esplodere, esplosione, scoppiare, scoppio, eruzione, bum, -scoppiare (a|in)
  splash: sguazzare, schizzare, spruzzare, pozzanghera, fontana, splash, fradicio, pluf, glu glu
  bubble: bolla, bollicina, bollire, schiuma, frizzante, gorgogliare
  melt: sciogliere, fondere, -=fondo
  float: galleggiare, fluttuare, palloncino, aquilone, mongolfiera
  sink: affondare, tuffare, immergere, annegare, sprofondare, sott acqua, sottomarino
  shine: brillare, splendere, luccicare, illuminare, luminoso, luce, lampada, lanterna, torcia
  dark: buio, oscurità, scuro (.), (di|la|una|quella) notte, mezzanotte, cieco
  star: stella, stellina, scintillare, galassia
  moon: >-
    luna
  rainbow: arcobaleno, colorato, variopinto
  mountain: montagna, monte, collina, vulcano, vetta, ripido, piramide
  world: mondo, (la|sulla) terra, pianeta, universo, mondiale
  grow: crescere, crescita, germogliare, sviluppare, sviluppo
  vibrate: vibrare, vibrazione, terremoto, rimbombare, (terra) tremare
  crash: scontrare, scontro, schiantare, urtare, incidente, sbattere (contro), conflitto, patatrac
  bounce: rimbalzare, rimbalzo, trampolino, su e giù
  attract: >-
    calamita, magnete, magnetico, attirare, attrarre, incollare, colla, appiccicoso, unire,
    collegare, connessione, legame
  separate: separare, dividere, staccare, separazione, isolare, indipendente
  disappear: sparire, scomparire, svanire, invisibile, -=sparse|=sparso|=sparsi|=spara|=sparo
  change: >-
    cambiare, cambiamento, trasformare, scambiare, sostituire, adattare, modificare, evoluzione,
    -(in) cambio
  up: salire, risalire, verso l alto, (@move) su (.), in su, -=sale|=sala
  down: scendere, giù, abbassare, in basso, (per|a) terra, tramonto
  below: sotto, sottoterra, (in|sul) fondo, profondo
  inside: >-
    dentro, entrare, all interno, infilare, interno, includere, nella pentola|borsa|tasca, -=entro
  out: fuori, uscire, all aperto, liberare, espellere, esterno
  around: intorno, attorno, circondare, orbita, dappertutto, ovunque, ambiente, dintorni
  across: attraversare, ponte, (dall) altra parte, trasmettere, trasferire
  through: >-
    =attraverso, tunnel, galleria
  forward: avanti, avanzare, sempre dritto, progresso, continuare, di conseguenza, obiettivo
  back: indietro, tornare, ritornare, ritorno, indietreggiare, restituire
  far: lontano, distante, lontananza, orizzonte, allontanare, all estero
  near: >-
    =vicino|=vicina, accanto, -(il|un|la|mio|suo) =vicino|=vicina
  here: qui, qua, qui|qua (.)
  between: tra|fra (i|gli|le|due), in mezzo, (al) centro
  high: cielo, in alto|cima, al di sopra
  big: >-
    grande, gran, grosso, grossa, enorme, immenso, gigante, gigantesco, grandissimo,
    -grande|gran (idea|gioia|sorpresa|parte|paura|fame), -(da) grande
  small: piccolo, piccola, piccino, piccolino, piccolissimo, minuscolo, nano, molecola, dettaglio
  tall: >-
    (molto|più|così|troppo|essere|albero|uomo) alto|alta, altissimo, torre, grattacielo, altezza
  long: >-
    lungo, lunghissimo, lunghezza, interminabile, per sempre, misurare, -(a) lungo,
    -=lungo (il|la|le|i|tempo)
  round: rotondo, tondo, cerchio, sfera, anello, buco, -=cerchi
  flat: >-
    =piatta|=piatte, (essere) =piatto, liscio, pianura, superficie, appiattire, deserto
  thin: sottile, magro, snello, (molto|troppo|più) stretto
  fat: grasso, ciccione, paffuto, gonfio
  heavy: pesante, pesare, peso
  fast: >-
    veloce, velocemente, rapido, rapidamente, svelto, in fretta, velocità, subito, immediatamente,
    sbrigare, urgente
  slow: lento, lentamente, rallentare, piano|pian piano, adagio, poco a poco
  one: >-
    (.) =uno (.), (solo|soltanto) =un|=uno|=una, (un|una) =solo|=sola
  two: due, entrambi, gemelli, (un) paio, doppio
  three: >-
    tre
  many: >-
    =molti|=molte|=tanti|=tante|=tantissimi, un sacco (di), folla, centinaia, migliaia, milioni,
    branco, gregge, pieno di, varietà, maggioranza, abbondante
  all: >-
    =tutti|=tutte (i|gli|le), =tutto (.), =tutto|=tutta (il|la|quello), (.) =tutti, intero,
    completamente, (.) tutti|tutte (*), totalmente
  nothing: niente, nulla, vuoto, zero, nessuno (.), nessuna parte, mancanza, non c è|era
  half: >-
    =metà, pezzo, pezzetto, fetta
  same: >-
    uguale, (lo|la|gli|le|allo|nello) stesso, identico, simile, confrontare, somigliare, imitare,
    -stesso (tempo)
  different: diverso, differente, differenza, contrario, opposto, distinguere
  together: insieme, assieme, squadra, riunire, radunare, comunità, combinare, collaborazione
  again: >-
    di nuovo, nuovamente, ancora una volta, un altra volta, ripetere, ogni giorno, tutti i giorni,
    ciclo, continuamente, regolarmente, abitudine, ogni giorno|mattina|notte, spesso
  time: >-
    orologio, =ore, minuto, in ritardo, (troppo|essere) tardi, (è|era|l|un) =ora (di),
    (molto|in) tempo, orario, in tempo, mezzogiorno
  now: oggi, adesso, (.) =ora, (.) ora|adesso, attualmente
  past: ieri, (il|in) passato, antico, c era una volta, tempo|anni fa, antenato, in origine
  future: >-
    domani, futuro, più tardi, giorno|mattina dopo|seguente, (.) presto (*), il giorno dopo|seguente
  start: iniziare|cominciare (.), =iniziamo|=cominciamo, inizio, =pronti|=pronta|=pronto
  finish: >-
    finire, terminare, (la) =fine (.), (.) =fine (.), concludere, alla fine, -=fino,
    -finire (in|nel|nella|per)
