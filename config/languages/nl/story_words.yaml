# The Dutch words of each label in a story, model-written; docs/formats.md explains the entries.
format: 1
language: nl
labels:
  wave: [
    zwaaien, wuiven, hallo, hoi, doei, groeten, begroeten, groet, vaarwel, afscheid, welkom,
    tot ziens, goedemorgen, goedemiddag, goedenavond, goedendag, welterusten, '(.) =dag (.)',
    '-groente',
  ]
  bow: [
    buigen, buiging, knielen, bedanken, bedankt, danken, 'dank je|u', dankjewel, dankuwel, dankbaar,
  ]
  'yes': [
    ja, jawel, jazeker, oké, knikken, instemmen, akkoord,
    '(.) natuurlijk|goed|graag|afgesproken (.)',
  ]
  'no': [
    nee, neen, weigeren, verbieden, ontkennen, geen sprake van, '(.) nooit (.)',
    'schudden (zijn|haar|het|mijn|hun hoofd|kop)', 'schudden (* zijn|haar|het|mijn|hun hoofd|kop)',
  ]
  point: [wijzen, aanwijzen, '=wees (naar|op)', daarginds, ginds, '-=wijs|wijze|wees', '-afwijzen']
  shrug: [
    misschien, wie weet, geen idee, weten niet, 'weten * niet', in de war, verward, onzeker,
    'halen (zijn|haar|de|mijn schouders op)', schouderophalend,
  ]
  think: [
    denken, nadenken, bedenken, gedachte, peinzen, piekeren, idee, herinneren, besluiten, beslissen,
    raden, beseffen, verzinnen, afvragen, hmm, '-aanraden', '-raad',
  ]
  look: [
    kijken, bekijken, aankijken, rondkijken, omkijken, opkijken, zien, '=zag', '=zagen', staren,
    turen, gluren, loeren, blik, opmerken, ontdekken, zoeken, zoek, onderzoeken, observeren,
    '-uitzien', '-zien (er * uit)', '-zien (er * * uit)', '-zien (eruit)', '-(laten) zien',
  ]
  listen: [
    luisteren, horen, afluisteren, 'spitsen (zijn|haar|de oren)', '-(.) =hoor (.)', '-horen (bij)',
    '-(ja|nee) =hoor',
  ]
  shout: [roepen, uitroepen, schreeuwen, schreeuw, gillen, gil, krijsen, juichen, hoera, joelen]
  sing: [
    zingen, meezingen, lied, liedje, gezang, zanger, zangeres, neuriën, melodie, koor, slaapliedje,
  ]
  laugh: [
    lachen, uitlachen, gelach, giechelen, grinniken, schateren, grap, grapje, grappig, mop, plagen,
    spotten, ha ha, haha,
  ]
  cry: [huilen, wenen, snikken, traan, tranen, jammeren, janken, kreunen, jengelen]
  eat: [
    eten, '=at', '=eet', opeten, vreten, opvreten, bijten, hap, happen, knabbelen, kauwen, knagen,
    verslinden, slikken, inslikken, smullen, proeven, grazen, voedsel, voer, voeden, maaltijd,
    ontbijt, ontbijten, lunch, avondeten, feestmaal, picknick, honger, hongerig, eetlust,
    '-(een) =beetje',
  ]
  sleep: [
    slapen, slaap, slaperig, inslapen, vallen in slaap, in slaap vallen, dutje, dutten, dommelen,
    snurken, gapen, geeuwen, moe, dromen, droom, bedtijd, '(naar|in) bed',
  ]
  run: [
    rennen, wegrennen, hollen, hardlopen, haasten, snellen, racen, sprinten, galopperen, draven,
    vluchten, wegvluchten, ontsnappen, jagen, achtervolgen, achternazitten, wegjagen,
    '-=snel|snelle|sneller|hol|holle|haast',
  ]
  walk: [
    lopen, '=liep', wandelen, wandeling, stappen, stap, marcheren, slenteren, sjokken, sluipen,
    kruipen, waggelen, hinken, strompelen, zwerven, stampen, te voet, '-aflopen', '-instappen',
    '-uitstappen',
  ]
  jump: [springen, sprong, opspringen, huppelen, huppen, hoppen, stuiteren, overspringen]
  fly: [vliegen, '=vloog', opvliegen, fladderen, zweven, klapwieken, '-(een|de) =vlieg']
  fall: [
    vallen, '=viel', omvallen, struikelen, tuimelen, instorten, uitglijden, '-opvallen',
    '-meevallen', '-tegenvallen', '-vallen (* in slaap)', '-(de|een) =val', '-(avond|nacht) vallen',
  ]
  big: [
    groot, grote, groter, grootste, enorm, reus, reusachtig, gigantisch, geweldig groot, machtig,
    '(heel|erg|hele|te|zo) lange',
  ]
  small: [klein, kleine, kleiner, kleinste, kleintje, piepklein, dwerg]
  happy: [
    blij, blije, blijdschap, gelukkig, vrolijk, vreugde, tevreden, verheugd, opgetogen, dolblij,
    glimlachen, glimlach, grijnzen, opgewonden, genieten, vieren, plezier, '-=vier',
    '-(.) gelukkig (*)',
  ]
  sad: [
    verdrietig, verdriet, droevig, bedroefd, treurig, treuren, ongelukkig, somber, eenzaam, zuchten,
    zucht, wanhopig, teleurgesteld, helaas, jammer, sorry, spijten, spijt,
  ]
  angry: [
    boos, boze, kwaad, woedend, woede, razend, nijdig, driftig, ergeren, geïrriteerd, mopperen,
    schelden, ruzie, ruziën, mokken, chagrijnig, fronsen,
  ]
  afraid: [
    bang, bange, angst, angstig, doodsbang, vrezen, vrees, schrikken, schrik, geschrokken, eng,
    griezelig, beven, bibberen, trillen, rillen, paniek, bezorgd, ongerust, zenuwachtig, lafaard,
    verlegen,
  ]
  surprised: [
    verrassing, verrast, verrassen, verbaasd, verbazen, verbazing, verwonderd, geschokt, plotseling,
    plots, opeens, ineens, wauw,
  ]
  bird: [
    vogel, vogeltje, mus, kraai, raaf, arend, adelaar, valk, havik, uil, duif, roodborstje, vink,
    leeuwerik, nachtegaal, merel, ekster, koekoek, papegaai, pauw, zwaan, gans, eend, eendje, kip,
    haan, kuiken, kuikentje, kalkoen, ooievaar, reiger, meeuw, pinguïn, struisvogel, gier, specht,
    zwaluw, vleugel, snavel, veer, veren, nest, tjilpen, kakelen, kraaien, '-=ver|verder',
  ]
  speak: [
    zeggen, '=zei', '=zeiden', spreken, praten, vertellen, vragen,
    '=vroeg (hij|zij|ze|ik|de|het|aan|zijn|haar)', '(") =vroeg', '(hij|zij|ze|ik) =vroeg',
    antwoorden, antwoord, fluisteren, mompelen, stamelen, stotteren, uitleggen, verklaren, kletsen,
    gesprek, toespraak, '-=vroeg|vroege|vroeger', '-(een|de) =vraag', beloven, waarschuwen,
    beantwoorden,
  ]
  give: [
    geven, '=gaf', schenken, geschenk, cadeau, cadeautje, aanbieden, overhandigen, lenen, delen,
    uitdelen, verdelen, '-opgeven', '-toegeven', '-overgeven', '-uitgeven', '-=deel',
    '-geven (niet|niets|niks|om|les|antwoord)',
  ]
  take: [
    nemen, meenemen, pakken, oppakken, afpakken, vastpakken, grijpen, vangen, stelen, oprapen,
    rapen, plukken, halen, ophalen, verzamelen, '-deelnemen', '-aannemen', '-inhalen',
    '-nemen (afscheid|plaats)', '-halen (adem)', '-(een|het) =pak', '-=stel|steel',
  ]
  come: [
    komen, '=kwam', aankomen, meekomen, naderen, arriveren, '-voorkomen', '-uitkomen',
    '-(een|de) =kom', '-(dat|hoe) komen', terugkeren,
  ]
  stop: [
    stoppen, stop, ophouden, halt, stilstaan, stilhouden, blijven staan, '(.) =wacht',
    '(.) genoeg (.)', '-stoppen (het|hem|ze|haar|zijn|de|een)',
  ]
  hide: [
    verstoppen, verstopt, verstoppertje, verbergen, verborgen, verschuilen, schuilen, schuilplaats,
    hurken, bukken, vermommen,
  ]
  proud: [trots, trotse, opscheppen, opschepper, pochen, pronken, ijdel, verwaand, triomfantelijk]
  drink: [drinken, opdrinken, slurpen, slok, slokje, dorst, dorstig, drankje]
  love: [
    liefde, liefhebben, verliefd, liefdevol, houden van, 'houden (* van)', 'houden (* * van)',
    dol op, knuffelen, knuffel, omhelzen, kussen, kus, kusje, zoen, zoenen, lieveling,
    '-(het|een|zijn|haar|mijn) =kussen', '-hout',
  ]
  beg: [alsjeblieft, alstublieft, smeken, bedelen, bidden, genade]
  sun: [
    zon, zonnetje, zonnig, zonneschijn, zonlicht, zonnestraal, zonsopgang, zonsondergang, dageraad,
  ]
  wind: [
    wind, winderig, bries, briesje, windvlaag, storm, stormen, onweer, orkaan, wervelwind, waaien,
    blazen,
  ]
  tree: [
    boom, boompje, bos, woud, oerwoud, jungle, boomgaard, eik, spar, dennenboom, wilg, berk, beuk,
    appelboom, tak, struik, bosje,
  ]
  beast: [
    dier, beest, leeuw, leeuwin, tijger, luipaard, panter, wolf, vos, jakhals, hyena, everzwijn,
    hond, hondje, beer, krokodil, draak, dinosaurus, monster, trol, brullen, grommen, klauw,
  ]
  water: [
    water, rivier, beek, beekje, '(het|een) =meer', vijver, sloot, poel, plas, zee, oceaan,
    waterval, fontein, regen, regenen, regendruppel, overstroming, golf, zwemmen, spetteren,
    plonzen,
  ]
  hit: [
    slaan, '=sloeg', klap, meppen, mep, stompen, kloppen, aankloppen, bonzen, schoppen,
    'trappen (tegen)', hameren, aanvallen, vechten, gevecht, hakken, '-=sla', '-(dat|hart) kloppen',
    '-overslaan', '-opslaan', '-afslaan', '-=klappen', trappen, '-=trap', '-(de) trappen',
  ]
