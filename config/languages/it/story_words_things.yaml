# The Italian words for animals, people, everyday things and the senses, model-written.
# ../en/story_words.yaml explains the entries.
format: 1
language: it
labels:
  lion: leone, leonessa, tigre, leopardo, pantera, ghepardo, ruggire, ruggito
  beast: >-
    bestia, belva, orsetto, drago, dinosauro, =mostro|=mostri, orco, ringhiare, artiglio, zanna,
    animale selvatico|feroce
  crocodile: coccodrillo, alligatore, squalo, ippopotamo, fauci
  bird: >-
    uccello, uccellino, passero, passerotto, corvo, cornacchia, aquila, falco, colomba, piccione,
    pettirosso, allodola, usignolo, merlo, gazza, pappagallo, pavone, cigno, cicogna, airone,
    gabbiano, struzzo, avvoltoio, rondine, =ala|=ali, becco, piuma, nido, cinguettare, gracchiare
  chicken: gallina, gallo, pollo, pulcino, tacchino, chioccia, beccare, chicchirichì, coccodè
  duck: oca, anatra, anatroccolo, papera, pinguino, qua qua
  owl: gufo, civetta
  dog: cane, cagnolino, cucciolo, abbaiare, bau
  cat: gatto, gatta, gattino, micio, miao, miagolare
  elephant: elefante, elefantino, proboscide, mammut
  monkey: scimmia, scimmietta, gorilla, scimpanzé, babbuino
  snake: serpente, cobra, pitone, vipera, verme, lombrico, bruco, sibilare
  frog: rana, ranocchio, rospo, girino, gracidare
  fish: pesce, pesciolino, delfino, balena, pinna
  rabbit: coniglio, coniglietto, lepre
  mouse: topo, topolino, ratto, scoiattolo, criceto
  cow: mucca, vacca, toro, bue, vitello, bestiame, bufalo, capra, rinoceronte, corna, muggire
  horse: cavallo, pony, puledro, zebra, unicorno, galoppare, trottare, nitrire
  butterfly: farfalla, falena, libellula
  insect: insetto, ape, vespa, zanzara, mosca, lucciola, ronzare, ronzio
  spider: >-
    ragno, formica, granchio, scarabeo, scorpione, scarafaggio, termite, millepiedi, coccinella
  tortoise: tartaruga, lumaca, chiocciola
  giraffe: giraffa, collo lungo, lungo collo
  baby: neonato, bebè, culla, nascere
  child: bambino, bambina, bimbo, bimba, ragazzino, ragazzina, fratellino, sorellina
  king: >-
    =re, regina, principe, principessa, imperatore, corona, trono
  old: >-
    anziano, nonno, nonna, vecchietto, vecchietta, (un|una|il|la) vecchio (.),
    vecchio uomo|donna|signore|signora
  hero: eroe, eroina, supereroe, coraggio, coraggioso
  robot: robot, macchinario, meccanico
  ghost: fantasma, spettro, spirito
  magic: magia, magico, mago, strega, stregone, =fata, bacchetta, incantesimo, abracadabra
  house: casa, casetta, capanna, tetto, castello, palazzo, fienile, stalla, appartamento, edificio
  box: scatola, scatolone, cassa, pacco, pacchetto, baule, cubo
  ball: palla, pallone, (a|da|di) =calcio, pallacanestro, tennis
  hat: cappello, berretto, casco, cappuccio, elmo
  dress: vestire, indossare, vestito, abito, cappotto, giacca, camicia, maglione, uniforme, costume
  phone: telefono, telefonare, cellulare, telefonata
  camera: foto, fotografia, fotografare, macchina fotografica, telecamera
  computer: computer, tastiera, digitare, internet, email, software, algoritmo, digitale, videogioco
  money: >-
    soldi, denaro, pagare, comprare, moneta, prezzo, euro, costoso, ricco, tassa, debito, economia,
    ricchezza
  drum: tamburo, tamburellare, suonare il tamburo
  music: musica, musicista, violino, orchestra, concerto
  bell: campana, campanello, campanella, squillare, din don
  airplane: aereo, aeroplano, pilota, aeroporto, elicottero
  rocket: razzo, astronave, astronauta
  train: treno, trenino, locomotiva, ferrovia
  flower: fiore, fiorire, sbocciare, petalo, (una|le|delle) rosa, girasole, tulipano
  tree: >-
    albero, alberello, bosco, boschetto, foresta, giungla, frutteto, quercia, pino, abete, salice,
    betulla, faggio, melo, palma, ramo
  smell: annusare, odorare, odore, profumo, profumare, fiutare
  delicious: delizioso, squisito, gustoso, succoso, buonissimo, gnam, gustare
  hungry: fame, affamato, appetito, carestia
  hurt: >-
    ahi, ahia, dolore, (fare) male, ferire, ferita, ferito, pungere, sanguinare, soffrire, mal di,
    crampo
  sick: malato, ammalare, malattia, febbre, influenza, raffreddore, vomitare, virus, nausea
  sneeze: starnutire, starnuto, etciù
  breathe: respirare, respiro, fiato, inspirare, ansimare, polmone
  blow: soffiare, soffio, gonfiare, fischiare, fischietto
  loud: rumore, rumoroso, chiasso, baccano, frastuono, assordante, clacson
  hot: caldo, calore, bollente, sudare, sudore, piccante
  cold: >-
    freddo, gelare, gelido, ghiaccio, congelare, inverno, rabbrividire, brr, frigorifero,
    -=gelato|=gelati
  strong: >-
    (essere|più|molto|e) forte, forza, muscolo, potente, robusto, sforzo, rafforzare
  heart: cuore, battito, cuore battere
  wolf: lupo, volpe, sciacallo, iena
  bear: orso, orsa, panda
  pig: maiale, porcellino, cinghiale, facocero
  deer: cervo, cerbiatto, renna, alce, antilope, gazzella
  donkey: asino, somaro, mulo
  camel: cammello, dromedario, gobba
