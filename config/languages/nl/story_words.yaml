# The Dutch words for feelings, social phrases and the mind, model-written.
# ../en/story_words.yaml explains the entries.
format: 1
language: nl
labels:
  wave: >-
    zwaaien, wuiven, hallo, hoi, doei, groeten, begroeten, groet, vaarwel, afscheid, welkom,
    tot ziens, goedemorgen, goedemiddag, goedenavond, goedendag, welterusten, (.) =dag (.), -groente
  bow: buigen, buiging, knielen, majesteit
  thank: bedanken, bedankt, danken, dank je|u, dankjewel, dankuwel, dankbaar
  'yes': >-
    ja, jawel, jazeker, oké, knikken, instemmen, akkoord, (.) natuurlijk|goed|graag|afgesproken (.),
    (.) precies|klopt (.), bevestigen, ik ook (.)
  'no': >-
    nee, neen, weigeren, verbieden, ontkennen, geen sprake van, (.) nooit (.),
    schudden (zijn|haar|het|mijn|hun hoofd|kop), schudden (* zijn|haar|het|mijn|hun hoofd|kop),
    onmogelijk, verboden, mag niet, niet nodig|waar|altijd, (dat|dit) is niet, =hoeft niet,
    vermijden, illegaal, =niet (.), nooit, (.) niemand, (kan|kon|konden|wil|wilde|wilden) =niet
  point: >-
    wijzen, aanwijzen, =wees (naar|op), daarginds, ginds, (.) daar is (hij|ze|het),
    -=wijs|=wijze|=wees, -afwijzen
  shrug: >-
    misschien, wie weet, geen idee, weten niet, weten * niet, in de war, verward, onzeker,
    halen (zijn|haar|de|mijn schouders op), schouderophalend, (.) waarom (.),
    begrijpen|snappen niet, begrijpen|snappen * niet, (.) waarom, aan de hand (.), waarschijnlijk,
    twijfelen, onduidelijk, onbekend, toeval
  think: >-
    denken, nadenken, bedenken, gedachte, peinzen, piekeren, herinneren, raden, verzinnen,
    afvragen, hmm, raadsel, nieuwsgierig, hersenen, vragen zich|me af, geheugen, intelligentie,
    kennis, theorie, -aanraden, -raad
  idea: >-
    idee, beseffen, aha, uitvinden, uitvinding, slim, slimme, plan, oplossing, creatief, suggestie,
    doorbraak, inzicht
  forget: vergeten, oeps, vergissing, vergissen, per ongeluk, foutje
  wish: wensen, wens, hopen, hopelijk, bidden, gebed, verlangen, -(een) =hoop
  look: >-
    kijken, bekijken, aankijken, opkijken, zien, =zag, =zagen, staren, turen, gluren, loeren, blik,
    opmerken, observeren, -uitzien, -zien (er * uit), -zien (er * * uit), -zien (eruit),
    -(laten) zien
  listen: >-
    luisteren, horen, afluisteren, spitsen (zijn|haar|de oren), -(.) =hoor (.), -horen (bij),
    -(ja|nee) =hoor
  speak: >-
    zeggen, =zei, =zeiden, spreken, praten, vertellen, vragen,
    =vroeg (hij|zij|ze|ik|de|het|aan|zijn|haar), (") =vroeg, (hij|zij|ze|ik) =vroeg, antwoorden,
    antwoord, mompelen, stamelen, stotteren, uitleggen, verklaren, kletsen, gesprek, toespraak,
    beantwoorden, beschrijven, bespreken, vermelden, communiceren, debat, -=vroeg|=vroege|=vroeger,
    -(een|de) =vraag
  whisper: fluisteren, geheim, geheimpje, stiekem, smoezen
  shout: roepen, uitroepen, schreeuwen, schreeuw, gillen, gil, krijsen, joelen
  sing: zingen, meezingen, lied, liedje, gezang, zanger, zangeres, neuriën, melodie, slaapliedje
  laugh: >-
    lachen, uitlachen, gelach, giechelen, grinniken, schateren, grap, grapje, grappig, mop, plagen,
    spotten, ha ha, haha, kietelen, clown, hihi
  cry: huilen, wenen, snikken, traan, tranen, jammeren, janken, jengelen
  happy: >-
    blij, blije, blijdschap, gelukkig, vrolijk, vreugde, tevreden, verheugd, opgetogen, dolblij,
    genieten, plezier, leuk, geluk hebben, spelen (samen|buiten), -=vier, -(.) gelukkig (*)
  excited: opgewonden, spannend, enthousiast, opwinding, joepie, jippie, avontuur
  win: >-
    winnen, winnaar, overwinning, kampioen, hoera, juichen, vieren, feest, medaille, gefeliciteerd,
    gelukt, triomfantelijk, -=vier
  sad: >-
    verdrietig, verdriet, droevig, bedroefd, treurig, treuren, ongelukkig, somber, eenzaam, zuchten,
    zucht, wanhopig, teleurgesteld, helaas, jammer, missen, sterven, gestorven, helemaal alleen,
    hopeloos, hulpeloos, heimwee, -=mis|=mist
  angry: >-
    boos, boze, kwaad, woedend, woede, razend, nijdig, driftig, ergeren, geïrriteerd, mopperen,
    schelden, ruzie, ruziën, mokken, chagrijnig, fronsen, haten, klagen, oneerlijk, jaloers,
    idioot
  afraid: >-
    bang, bange, angst, angstig, doodsbang, vrezen, vrees, schrikken, schrik, geschrokken, eng,
    griezelig, beven, trillen, paniek, lafaard
  worried: >-
    bezorgd, ongerust, zenuwachtig, nerveus, (zich|me|je) zorgen, o|oh nee|jee,
    (een|het|groot) probleem, stress, crisis
  surprised: >-
    verrassing, verrast, verrassen, verbaasd, verbazen, verbazing, verwonderd, geschokt, plotseling,
    plots, opeens, ineens, wauw, (een) wonder, mijn god, buitengewoon
  shy: verlegen, schamen, beschaamd, schaamte, blozen
  bored: saai, vervelen, verveeld, verveling
  disgust: >-
    bah, jakkes, getver, vies, vieze, smerig, vuil, stinken, stank, walgelijk, modderig, afval,
    vuilnis, lelijk
  relief: opgelucht, opluchting, oef, pfff, eindelijk, (.) gelukkig (*), veilig, comfortabel
  proud: trots, trotse, opscheppen, opschepper, pochen, pronken, ijdel, verwaand, beroemd
  love: >-
    liefde, liefhebben, verliefd, liefdevol, houden van, houden (* van), houden (* * van), dol op,
    lieveling, lievelings, favoriet, schat (.), trouwen, bruiloft, medeleven, zorgen (voor),
    -(het|een|zijn|haar|mijn) =kussen, -hout
  hug: knuffelen, knuffel, omhelzen, omhelzing, in @own armen
  kiss: kussen, kus, kusje, zoen, zoenen, -(het|een|zijn|haar|mijn) =kussen
  beg: smeken, bedelen, genade
  please: alsjeblieft, alstublieft, (.) mag ik, beleefd (.)
  sorry: sorry, spijten, spijt, excuses, vergeven, pardon, verontschuldigen
  wait: wachten, afwachten, (.) =wacht, geduld, momentje, ogenblikje, (.) nog niet (.), uitstellen
  stop: >-
    stoppen, stop, ophouden, halt, stilstaan, stilhouden, blijven staan, (.) genoeg (.),
    verhinderen, onderbreken, blokkeren, hindernis, -stoppen (het|hem|ze|haar|zijn|de|een)
  go: >-
    vertrekken, weggaan, verlaten, reizen, reis, op weg|pad, gaan (naar), gaan (* naar),
    laten we gaan, (.) =ga, bezoeken
  come: komen, meekomen, uitnodigen, -voorkomen, -uitkomen, -(een|de) =kom, -(dat|hoe) komen
  meet: >-
    ontmoeten, tegenkomen, vriend, vriendin, vriendje, vriendschap, vriendelijk, kennismaken,
    een hand geven
  good: >-
    goed gedaan|zo, heel goed, prima, geweldig, fantastisch, perfect, uitstekend, bravo, super,
    (zo|heel|wat|erg) mooi, =beste, goed idee, nuttig, gezond, succesvol, handig
  bad: >-
    slecht, fout, verkeerd, vreselijk, verschrikkelijk, gemeen, wreed, ramp, mislukken, schade,
    leugenaar, bedriegen, hebzuchtig
  careful: >-
    voorzichtig, oppassen, pas|kijk op|uit (.), gevaar, gevaarlijk, waarschuwen, waarschuwing,
    giftig, risico, breekbaar, dodelijk
  help: >-
    =help, hulp, redden, redding, noodgeval, vastzitten
  give: >-
    geven, =gaf, schenken, geschenk, cadeau, cadeautje, aanbieden, overhandigen, lenen, voeden,
    (hem|haar|mij|me|hun) brengen, brengen (hem|haar|mij|me|hun), meebrengen, verkopen, belonen,
    beloning, -opgeven, -toegeven, -overgeven, -uitgeven, -=deel,
    -geven (niet|niets|niks|om|les|antwoord)
  take: >-
    nemen, meenemen, pakken, halen, ophalen, verzamelen, krijgen, ontvangen, -deelnemen, -aannemen,
    -inhalen, -nemen (afscheid|plaats), -halen (adem), -(een|het) =pak, -=stel|=steel,
    -krijgen (honger|dorst|ruzie|het)
  hide: >-
    verstoppen, verstopt, verstoppertje, verbergen, verborgen, verschuilen, schuilen, schuilplaats,
    hurken, bukken, vermommen
  tired: moe, slaperig, gapen, geeuwen, uitgeput, vermoeid, lui
  sleep: >-
    slapen, slaap, inslapen, vallen in slaap, in slaap vallen, dutje, dutten, dommelen, snurken,
    dromen, droom, bedtijd, (naar|in) bed, uitrusten, gaan liggen, flauwvallen, hoofdkussen
