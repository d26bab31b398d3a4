# The Italian words of each label in a story, model-written; docs/formats.md explains the entries.
format: 1
language: it
labels:
  wave: [
    ciao, salve, buongiorno, buonasera, buonanotte, arrivederci, addio, salutare, saluto, benvenuto,
    benvenuti, '(.) buon giorno', '(.) buona sera|notte', '-=salute',
  ]
  bow: [
    '=grazie', ringraziare, grato, riconoscente, gratitudine, inchino, inchinare, inginocchiare,
    riverenza, '-grazie (a|al|alla|ai|alle|all)',
  ]
  'yes': [
    '=sì', annuire, accettare, acconsentire, d'accordo, okay, ok, '(.) va bene (.)',
    '(.) certo|certamente|volentieri (.)',
  ]
  'no': [
    '=no', rifiutare, negare, vietare, proibire, '(.) mai (.)', 'scuotere|scosse la testa',
    'scuotere|scosse il capo',
  ]
  point: [indicare, additare, puntare il dito, laggiù, lassù]
  shrug: [
    forse, chissà, boh, 'non sapere|so|sa', 'non lo sapere|so|sa', nessuna idea, confuso, perplesso,
    incerto, 'alzare|scrollare le spalle', '(.) non importa (.)',
  ]
  think: [
    pensare, pensiero, pensieroso, riflettere, idea, immaginare, ricordare, supporre, decidere,
    '=decise', indovinare, meditare, '(si|mi|ti) chiedere|domandare', rendere conto,
  ]
  look: [
    guardare, '=guarda', sguardo, vedere, '=vide', '=visto', osservare, fissare, ammirare,
    esaminare, scorgere, spiare, sbirciare, scrutare, notare, accorgere, cercare, occhiata,
    '-cercare (di)', '-(non) vedere (l ora)', '-=nota|note|notte|guardia|fisso',
  ]
  listen: [
    ascoltare, udire, origliare, sentire, '-(si|mi|ti|ci) sentire', '-sentirsi',
    '-sentire (freddo|caldo|fame|male|bene|la mancanza)',
  ]
  shout: [
    gridare, grido, grida, urlare, urlo, urla, strillare, esclamare, chiamare, urrà, evviva,
    '-(si|mi|ti) chiamare', '-=chiamato|chiamata',
  ]
  sing: [
    cantare, canto, canzone, canzoncina, cantante, canticchiare, melodia, coro, ninna nanna,
    ninnananna,
  ]
  laugh: [
    ridere, '=rise', '=risero', risata, ridacchiare, sghignazzare, scherzo, scherzare, barzelletta,
    buffo, divertente, deridere, prendere in giro, ah ah, '-=riso',
  ]
  cry: [
    piangere, '=pianse', pianto, lacrima, singhiozzare, piagnucolare, gemere, lamentare,
    '-=pianta|piante',
  ]
  eat: [
    mangiare, divorare, mordere, morso, rosicchiare, sgranocchiare, masticare, ingoiare,
    inghiottire, assaggiare, gustare, brucare, pascolare, nutrire, sfamare, cibo, pasto, colazione,
    pranzo, pranzare, merenda, cena, cenare, banchetto, fame, affamato, appetito, gnam,
  ]
  sleep: [
    dormire, addormentare, addormentato, sonno, sonnellino, pisolino, assonnato, appisolare,
    russare, sbadigliare, stanco, stanca, sognare, sogno, '(a) letto', '-stanco (di)', stancare,
  ]
  run: [
    correre, '=corse', '=corsero', corsa, accorrere, rincorrere, affrettare, sbrigare, precipitare,
    galoppare, trottare, sfrecciare, scappare, fuggire, fuga, inseguire, gara,
    '-(il|un|del|nel) =corso',
  ]
  walk: [
    camminare, camminata, incamminare, passeggiare, passeggiata, marciare, vagare, girovagare,
    strisciare, gattonare, zoppicare, a piedi, punta di piedi,
    '(un|qualche|pochi|i|due) =passo|passi', sgattaiolare,
  ]
  jump: [saltare, salto, saltellare, balzare, balzo, rimbalzare]
  fly: [volare, volo, '=vola', '=volò', svolazzare, sorvolare, planare, '-=volta|volte|volto']
  fall: [
    cadere, '=cadde', caduta, cascare, inciampare, crollare, ruzzolare, scivolare,
    '-=cascata|cascate|casco',
  ]
  big: [
    grande, gran, grosso, grossa, enorme, immenso, gigante, gigantesco, grandissimo, altissimo,
    '(molto|più|così|troppo) alto|alta', '-grande|gran (idea|gioia|sorpresa|parte|paura|fame)',
    '-(da) grande',
  ]
  small: [piccolo, piccola, piccino, piccolino, piccolissimo, minuscolo, nano]
  happy: [
    felice, felicemente, felicità, contento, contenta, allegro, allegra, allegramente, allegria,
    gioia, gioioso, lieto, sorridere, '=sorrise', sorriso, entusiasta, emozionato, eccitato,
    festeggiare, divertire, rallegrare,
  ]
  sad: [
    triste, tristemente, tristezza, rattristare, infelice, dispiacere, dispiaciuto, addolorato,
    sconsolato, sospirare, sospiro, disperato, disperazione, deluso, delusione, ahimè, purtroppo,
    pentire, scusare,
  ]
  angry: [
    arrabbiare, arrabbiato, arrabbiata, rabbia, furioso, furiosa, furia, infuriare, infuriato,
    collera, ira, irritato, seccato, indignato, sgridare, rimproverare, litigare, litigio,
    brontolare, imbronciato,
  ]
  afraid: [
    paura, pauroso, impaurito, spaventare, spaventato, spaventata, spavento, spaventoso, temere,
    timore, terrore, terrorizzato, tremare, rabbrividire, panico, preoccupare, preoccupato,
    preoccupata, nervoso, ansioso, orrore, codardo, timido, '-=tema|temi',
  ]
  surprised: [
    sorpresa, sorpreso, sorprendere, stupire, stupito, stupore, meravigliato, sbalordito, scioccato,
    improvvisamente, '(all|d) improvviso', '(un) tratto',
  ]
  bird: [
    uccello, uccellino, passero, passerotto, corvo, cornacchia, aquila, falco, gufo, civetta,
    colomba, piccione, pettirosso, allodola, usignolo, merlo, gazza, pappagallo, pavone, cigno, oca,
    anatra, anatroccolo, papera, gallina, gallo, pollo, pulcino, tacchino, cicogna, airone,
    gabbiano, pinguino, struzzo, avvoltoio, rondine, '=ala|ali', becco, piuma, nido, cinguettare,
    gracchiare,
  ]
  speak: [
    dire, '=disse', '=dice', '=detto', parlare, raccontare, chiedere, '=chiese', domandare,
    rispondere, '=rispose', risposta, replicare, sussurrare, bisbigliare, mormorare, borbottare,
    balbettare, spiegare, dichiarare, annunciare, chiacchierare, discorso, conversazione,
    '-=di|dì|dita', '-(volere|vuol) dire', '-(la|una|le) =domanda|domande', '-(le|delle) =chiese',
    promettere, avvertire, '=fa|fece (")',
  ]
  give: [
    dare, '=diede', '=dà', dammi, regalare, regalo, donare, dono, offrire, porgere, consegnare,
    prestare, condividere, distribuire,
    '-=da|dai|dal|dei|do|data|danno|dalla|dallo|dalle|dagli|presto|donna', '-dato (che)',
    '-dare (un|una occhiata|calcio|bacio|pugno|morso)', '-dare (fastidio|retta)',
  ]
  take: [
    prendere, '=prese', '=preso', afferrare, acchiappare, catturare, raccogliere, '=raccolse',
    cogliere, rubare, strappare, agguantare, '-prendere (cura|sonno|fuoco|il sole)',
    '-prendere (il|l|una treno|autobus|decisione)', '-=prese (a)', portare via,
  ]
  come: [
    venire, '=vieni', '=venne', arrivare, giungere, avvicinare, '-venire (in mente)',
    '-=venti|vento', '-(gli|le|mi) venire (un|una|fame|sonno|voglia|da)',
    '-arrivare (il|la|l notte|sera|giorno|momento|inverno|ora)', tornare, ritornare,
  ]
  stop: [
    fermare, fermati, fermatevi, smettere, '=smise', cessare, stop, alt, '(.) basta (.)',
    '(.) aspetta|aspettate (.)', '-(la|alla) =fermata',
  ]
  hide: [
    nascondere, '=nascose', nascosto, nascondiglio, nascondino, accovacciare, acquattare,
    travestire,
  ]
  proud: [
    orgoglio, orgoglioso, orgogliosa, fiero, fieramente, vantare, vanitoso, superbo, pavoneggiare,
    trionfo, trionfante, '-(la|alla|una) =fiera',
  ]
  drink: [bere, '=bevve', '=beve', bevanda, sorseggiare, sorso, '=sete', assetato, dissetare]
  love: [
    amare, '=ama', amore, innamorare, innamorato, adorare, abbracciare, abbraccio, baciare, bacio,
    coccolare, coccola, affetto, '(volere|voglio|vuole) bene', '-amaro', '-=amara',
  ]
  beg: ['per favore|piacere', pregare, supplicare, implorare, scongiurare, pietà, '-(.) =prego (.)']
  sun: ['=sole', soleggiato, alba, aurora, tramonto, '-(da) =sole']
  wind: [
    '=vento', ventoso, venticello, brezza, raffica, folata, tempesta, temporale, bufera, uragano,
    tornado, soffiare,
  ]
  tree: [
    albero, alberello, bosco, boschetto, foresta, giungla, frutteto, quercia, pino, abete, salice,
    betulla, faggio, melo, palma, ramo, cespuglio,
  ]
  beast: [
    animale, bestia, belva, leone, leonessa, tigre, leopardo, pantera, lupo, volpe, sciacallo, iena,
    cinghiale, cane, cagnolino, cucciolo, orso, orsetto, coccodrillo, drago, dinosauro,
    '=mostro|mostri', orco, ruggire, ruggito, ringhiare, artiglio, zanna,
  ]
  water: [
    acqua, fiume, ruscello, torrente, lago, laghetto, stagno, pozzanghera, mare, oceano, cascata,
    fontana, pioggia, piovere, alluvione, onda, nuotare, sguazzare, schizzare,
  ]
  hit: [
    colpire, colpo, picchiare, battere, sbattere, bussare, schiaffo, pugno,
    '(un|dei|a) calcio|calci', calciare, attaccare, combattere, lottare, lotta, schiacciare,
    martellare, '-(di) colpo', '-(cuore) battere', '-battere (le mani|ali)', '-=colpa',
  ]
