# The Italian words for actions with the hands, and ways of moving, model-written.
# ../en/story_words.yaml explains the entries.
format: 1
language: it
labels:
  eat: >-
    mangiare, divorare, mordere, morso, rosicchiare, sgranocchiare, masticare, ingoiare,
    inghiottire, assaggiare, brucare, pascolare, cibo, pasto, colazione, pranzo, pranzare, merenda,
    cena, cenare, banchetto, panino, pizza
  drink: bere, =bevve, =beve, bevanda, sorseggiare, sorso, =sete, assetato, dissetare, birra
  open: aprire, spalancare, scartare, -aprire (gli occhi)
  close: chiudere, richiudere, rinchiudere, piegare, -chiudere (gli occhi)
  push: spingere, spinta, respingere
  pull: tirare, trascinare, strattonare, trainare, estrarre, rimuovere
  lift: sollevare, alzare (il|la|un|una), issare, tirare su, -alzare (la testa|voce)
  carry: portare (il|la|i|le|un|una|lo), trasportare, caricare, -(la|una|alla|della|dalla) =porta
  put: >-
    mettere (il|la|i|le|un|una|lo|gli), (lo|la|li|le) mettere, posare, appoggiare, deporre,
    organizzare, sistemare
  throw: lanciare, gettare, buttare, scagliare, giocoliere, -(la|una|sua) =lancia
  catch: acchiappare, catturare, acciuffare
  grab: afferrare, agguantare, rubare
  pick: cogliere, (il) raccolto, raccogliere (frutta|fiori), scegliere (un|una|il|la)
  hold: tenere (stretto|in mano), tenere (il|la|un|una), reggere, aggrappare
  shake: scuotere, agitare, scrollare
  squeeze: schiacciare, stringere, spremere, strizzare, impastare, mungere
  break: rompere, rotto, spezzare, spaccare, strappare, distruggere, frantumare
  cut: tagliare, ritagliare, affettare, forbici, coltello, sbucciare, -=affetto
  chop: >-
    ascia, (la|una|l) =accetta|=scure, abbattere, taglialegna, tagliare (la legna),
    tagliare (l|un|gli albero)
  hammer: martello, martellare, riparare, aggiustare, inchiodare, attrezzo, falegname
  hit: >-
    colpire, colpo, picchiare, battere, sbattere, schiaffo, pugno,
    attaccare, combattere, lottare, lotta, -(di) colpo, -(cuore) battere, -battere (le mani|ali),
    -=colpa
  knock: bussare, toc toc
  pour: >-
    versare, riempire, annaffiare, innaffiare, annaffiatoio, aggiungere (il|lo|la|un|del),
    svuotare, -=verso|=versi
  stir: >-
    mescolare, mischiare, cucinare, cuocere, friggere, zuppa, minestra, ricetta, -(la|in) =cucina
  dig: scavare, seppellire, sotterrare, pala, zappa, arare, -=pianta|=piante|=pianto
  sweep: spazzare, scopa, rastrello
  wash: lavare, sciacquare, sapone, bucato, -(la|di) =lava
  wipe: pulire, strofinare, lucidare, asciugare, cancellare, -=pulito|=pulita
  write: scrivere, scarabocchiare, penna, matita, lettera, compiti, quaderno, elenco
  paint: dipingere, disegnare, disegno, colorare, pennello, pittore, decorare, -=colore|=colori
  read: >-
    leggere, libro, giornale, biblioteca, (avere) =letto, dizionario,
    -=letto|=leggero|=leggera|=leggeri
  count: >-
    contare, calcolare, =quanti|=quante, matematica, quattro|cinque|sette|otto|nove|dieci (*),
    per cento, -=conto|=conte, -contare (su)
  tie: legare, annodare, nodo, avvolgere, intrecciare, corda
  touch: toccare, tastare, -toccare (a)
  stroke: accarezzare, carezza, morbido, soffice, peloso
  clap: applaudire, applauso, battere le mani
  search: >-
    cercare, ricerca, frugare, esplorare, smarrito, (si|essere) perdere, (.) dove|dov =è|=sono|=sei,
    binocolo, -cercare (di)
  find: trovare, ritrovare, scoprire, scoperta, (un|il) tesoro, -(si) trovare
  run: >-
    correre, =corse, =corsero, corsa, accorrere, affrettare, precipitare, sfrecciare, gara,
    -(il|un|del|nel) =corso
  flee: scappare, fuggire, fuga, sfuggire, correre via
  walk: >-
    camminare, camminata, incamminare, passeggiare, passeggiata, vagare, girovagare, zoppicare,
    a piedi, (un|qualche|pochi|i|due) =passo|=passi, seguire (il|la|i|le)
  sneak: punta di piedi, sgattaiolare, di soppiatto|nascosto, furtivamente, intrufolare, ladro
  march: marciare, sfilata, calpestare, soldato, esercito, -=marcio
  crawl: strisciare, gattonare, carponi, gattoni, -=striscia|=strisce
  jump: saltare, salto, saltellare, balzare, balzo, canguro, cavalletta
  climb: arrampicare, scalare, scala, salire (su|sul|sulla|sull)
  swim: nuotare, nuoto, piscina
  fly: volare, volo, =vola, =volò, svolazzare, sorvolare, planare, -=volta|=volte|=volto
  fall: cadere, =cadde, caduta, cascare, crollare, gocciolare, -=cascata|=cascate|=casco
  trip: inciampare, ruzzolare, barcollare, perdere l equilibrio
  dance: ballare, danzare, ballo, danza, ballerino, ballerina
  spin: girare, ruotare, roteare, trottola, piroetta, -=giro
  roll: rotolare, ruota, capriola
  slide: scivolare, scivolo, scivoloso, pattinare, sciare, slitta
  swing: dondolare, altalena, oscillare, cullare, avanti e indietro
  sit: sedere, seduto, =siede|=siediti|=sedetevi
  stretch: stiracchiare, svegliare, (si|mi|ti) alzare, =alzarsi
  row: remare, remo, canoa
  drive: >-
    guidare, autista, auto, automobile, macchina, autobus, camion, taxi, trattore, -(la|una) =guida
  ride: cavalcare, motocicletta, a cavallo
