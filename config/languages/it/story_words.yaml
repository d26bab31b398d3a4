# The Italian words for feelings, social phrases and the mind, model-written.
# ../en/story_words.yaml explains the entries.
format: 1
language: it
labels:
  wave: >-
    ciao, salve, buongiorno, buonasera, buonanotte, arrivederci, addio, salutare, saluto, benvenuto,
    benvenuti, (.) buon giorno, (.) buona sera|notte, -=salute
  bow: inchino, inchinare, inginocchiare, riverenza, maestà, -grazie (a|al|alla|ai|alle|all)
  thank: >-
    =grazie, ringraziare, grato, riconoscente, gratitudine, -grazie (a|al|alla|ai|alle|all)
  'yes': >-
    =sì, annuire, accettare, acconsentire, d'accordo, okay, ok, (.) va bene (.),
    (.) certo|certamente|volentieri (.), (.) esatto|giusto (.), confermare, anch io (.)
  'no': >-
    =no, rifiutare, negare, vietare, proibire, (.) mai (.), scuotere|scosse la testa,
    scuotere|scosse il capo, impossibile, vietato, non =puoi|=devi, non è vero|possibile, evitare,
    illegale, falso, =non (può|posso|poteva|vuole|voglio|voleva|è|era), mai, (.) nessuno,
    =non (c|ha|ho|aveva|riusciva|riuscì|riesco|sono|lo|la|mi|ti|si|gli)
  point: indicare, additare, puntare il dito, laggiù, lassù, (.) eccolo|eccola, là fuori
  shrug: >-
    forse, chissà, boh, non sapere|so|sa, non lo sapere|so|sa, nessuna idea, confuso, perplesso,
    incerto, alzare|scrollare le spalle, (.) non importa (.), (.) perché (.), non capire, mistero,
    che|cosa =succede (.), probabilmente, dubbio, sconosciuto
  think: >-
    pensare, pensiero, pensieroso, riflettere, immaginare, ricordare, supporre, =decise,
    indovinare, meditare, (si|mi|ti) chiedere|domandare, curioso, indovinello, cervello, memoria,
    intelligenza, conoscenza, teoria, imparare, capire, credere, saggio, saggezza
  idea: >-
    idea, rendere conto, eureka, inventare, invenzione, intelligente, furbo, (un) piano, soluzione,
    venire in mente, creativo, suggerire, suggerimento, innovazione
  forget: dimenticare, scordare, ops, errore, sbaglio, non ricordare
  wish: desiderare, desiderio, sperare, speranza, augurare, preghiera, buona fortuna, magari (.)
  look: >-
    guardare, =guarda, sguardo, vedere, =vide, =visto, osservare, fissare, scorgere, spiare,
    sbirciare, scrutare, notare, accorgere, occhiata, -cercare (di), -(non) vedere (l ora),
    -=nota|=note|=notte|=guardia|=fisso
  listen: >-
    ascoltare, udire, origliare, sentire, -(si|mi|ti|ci) sentire, -sentirsi,
    -sentire (freddo|caldo|fame|male|bene|la mancanza)
  speak: >-
    dire, =disse, =dice, =detto, parlare, raccontare, chiedere, =chiese, domandare, rispondere,
    =rispose, risposta, replicare, borbottare, balbettare, spiegare, dichiarare, annunciare,
    chiacchierare, discorso, conversazione, =fa|=fece ("), descrivere, per|ad esempio, menzionare,
    comunicare, intervista, -=di|=dì|=dita, -(volere|vuol) dire, -(la|una|le) =domanda|=domande,
    -(le|delle) =chiese
  whisper: sussurrare, bisbigliare, mormorare, segreto, sottovoce, a bassa voce
  shout: >-
    gridare, grido, grida, urlare, urlo, urla, strillare, esclamare, chiamare, -(si|mi|ti) chiamare,
    -=chiamato|=chiamata
  sing: >-
    cantare, canto, canzone, canzoncina, cantante, canticchiare, melodia, ninna nanna, ninnananna
  laugh: >-
    ridere, =rise, =risero, risata, ridacchiare, sghignazzare, scherzo, scherzare, barzelletta,
    buffo, divertente, deridere, prendere in giro, ah ah, solletico, pagliaccio, hihi, -=riso
  cry: >-
    piangere, =pianse, pianto, lacrima, singhiozzare, piagnucolare, gemere, lamentare,
    -=pianta|=piante
  happy: >-
    felice, felicemente, felicità, contento, contenta, allegro, allegra, allegramente, allegria,
    gioia, gioioso, lieto, =sorrise, divertire, rallegrare, divertimento, =sorrisero, soddisfatto,
    fortunato, giocare (insieme|fuori)
  excited: entusiasta, emozionato, eccitato, emozionante, entusiasmo, non vedere l ora, avventura
  win: >-
    vincere, vincitore, vittoria, campione, trionfo, trionfante, urrà, evviva, festeggiare,
    celebrare, festa, premio, medaglia, congratulazioni, complimenti, gol
  sad: >-
    triste, tristemente, tristezza, rattristare, infelice, dispiacere, dispiaciuto, addolorato,
    sconsolato, sospirare, sospiro, disperato, disperazione, deluso, delusione, ahimè, purtroppo,
    morire, che peccato, (mi|gli|le) mancare, senza speranza, nostalgia
  angry: >-
    arrabbiare, arrabbiato, arrabbiata, rabbia, furioso, furiosa, furia, infuriare, infuriato,
    collera, ira, irritato, seccato, indignato, litigare, litigio, brontolare, imbronciato, odiare,
    ingiusto, geloso, stupido, idiota
  afraid: >-
    paura, pauroso, impaurito, spaventare, spaventato, spaventata, spavento, spaventoso, temere,
    timore, terrore, terrorizzato, tremare, panico, orrore, codardo, -=tema|=temi
  worried: >-
    preoccupare, preoccupato, preoccupata, nervoso, ansioso, ansia, agitato, oh no,
    (un|il|grosso) problema, stress, crisi, (molto) difficile
  surprised: >-
    sorpresa, sorpreso, sorprendere, stupire, stupito, stupore, meravigliato, sbalordito, scioccato,
    improvvisamente, (all|d) improvviso, (un) tratto, miracolo, mio dio, straordinario
  shy: timido, timidamente, vergogna, vergognare, imbarazzato, arrossire
  bored: noia, noioso, annoiare, annoiato, stufo
  disgust: >-
    schifo, schifoso, disgustoso, puah, bleah, sporco, puzzare, puzza, puzzolente, marcio,
    spazzatura, immondizia, inquinamento
  relief: >-
    sollievo, finalmente, calmo, per fortuna, fortunatamente, meno male, al sicuro, in salvo,
    comodo, rassicurare
  proud: >-
    orgoglio, orgoglioso, orgogliosa, fiero, fieramente, vantare, vanitoso, superbo, pavoneggiare,
    famoso, -(la|alla|una) =fiera
  love: >-
    amare, =ama, amore, innamorare, innamorato, adorare, affetto, (volere|voglio|vuole) bene,
    preferito, (mi|gli|le|ci) piacere, sposare, matrimonio, compassione, prendersi cura, -amaro,
    -=amara, -(mi|gli|le|ci) =piacerebbe
  hug: abbracciare, abbraccio, coccolare, coccola, tra le braccia
  kiss: baciare, bacio, bacino
  beg: pregare, supplicare, implorare, scongiurare, pietà, -(.) =prego (.)
  please: per favore|piacere, per cortesia, ti prego, gentilmente
  sorry: scusare, scusa, pentire, (mi) dispiacere, perdonare, perdono (.)
  wait: >-
    aspettare, (.) aspetta|aspettate (.), (.) un attimo|momento (.), pazienza, (.) non ancora (.),
    rimandare, -=aspetto|=attento|=attenti
  stop: >-
    fermare, fermati, fermatevi, smettere, =smise, cessare, stop, alt, (.) basta (.), impedire,
    interrompere, bloccare, ostacolo, -(la|alla) =fermata
  go: >-
    =andiamo (.), =vai|=vattene|=andate, andare (via|al|alla|in|verso|dal|dalla),
    andare (a casa|scuola), (ne) andare, partire, viaggiare, viaggio, visitare, mandare via,
    -=parte|=parti|=partita
  come: >-
    venire, =vieni, invitare, -venire (in mente), -=venti|=vento,
    -(gli|le|mi) venire (un|una|fame|sonno|voglia|da),
    -arrivare (il|la|l notte|sera|giorno|momento|inverno|ora)
  meet: incontrare, amico, amica, amicizia, amichevole, stringere la mano
  good: >-
    bravo, ben fatto, ottimo, benissimo, perfetto, fantastico, eccellente, (il|la) migliore,
    buona idea, utile, efficace, sano
  bad: >-
    cattivo, brutto, sbagliato, peggio, peggiore, terribile, orribile, malvagio, crudele, egoista,
    disastro, fallire, (un|il|nessun) danno, bugiardo, ingiustizia, avido
  careful: >-
    attenzione, =attento|=attenta|=attenti, prudente, pericolo, pericoloso, avvertire, velenoso,
    rischio, fragile, mortale
  help: >-
    =aiuto, =aiutami|=aiutatemi|=aiutateci, soccorso, salvare, emergenza, intrappolato, -=salve
  give: >-
    dare, =diede, =dà, dammi, regalare, regalo, donare, dono, offrire, porgere, consegnare,
    prestare, nutrire, sfamare, (gli|mi|ti) portare, servire (il|la|un|una), vendere, ricompensa,
    fornire, -=da|=dai|=dal|=dei|=do|=data|=danno|=dalla|=dallo|=dalle|=dagli|=presto|=donna,
    -dato (che), -dare (un|una occhiata|calcio|bacio|pugno|morso), -dare (fastidio|retta)
  take: >-
    prendere, =prese, =preso, =raccolse, portare via, ricevere,
    -prendere (cura|sonno|fuoco|il sole), -prendere (il|l|una treno|autobus|decisione),
    -=prese (a)
  hide: >-
    nascondere, =nascose, nascosto, nascondiglio, nascondino, accovacciare, acquattare, travestire
  tired: >-
    stanco, stanca, stancare, assonnato, sbadigliare, esausto, sfinito, pigro, avere sonno,
    -stanco (di)
  sleep: >-
    dormire, addormentare, addormentato, sonno, sonnellino, pisolino, appisolare, russare, sognare,
    sogno, (a) letto, riposare, sdraiare, cuscino, svenire, -stanco (di)
