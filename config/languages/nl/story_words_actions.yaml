# The Dutch words for actions with the hands, and ways of moving, model-written.
# ../en/story_words.yaml explains the entries.
format: 1
language: nl
labels:
  eat: >-
    eten, =at, =eet, opeten, vreten, opvreten, bijten, hap, happen, knabbelen, kauwen, knagen,
    verslinden, slikken, inslikken, smullen, proeven, grazen, voedsel, voer, maaltijd, ontbijt,
    ontbijten, lunch, avondeten, feestmaal, picknick, toetje, boterham, -(een) =beetje
  drink: drinken, opdrinken, slurpen, slok, slokje, dorst, dorstig, drankje, bier, koffie
  open: openen, openmaken, opendoen, open (.), uitpakken, -openen (@own ogen)
  close: >-
    sluiten, dichtdoen, dichtmaken, dicht (.), opsluiten, op slot, vouwen, -sluiten (@own ogen),
    -(ogen) dicht
  push: duwen, duw, wegduwen, schuiven
  pull: trekken, rukken, slepen, sleuren, verwijderen
  lift: tillen, optillen, hijsen, heffen
  carry: dragen, sjouwen, zeulen
  put: leggen, neerleggen, zetten, neerzetten, plaatsen (de|het|een), ordenen, sorteren
  throw: gooien, weggooien, werpen, smijten
  catch: vangen, opvangen, betrappen
  grab: grijpen, afpakken, stelen, grissen, roven, -=stel|=steel
  pick: plukken, oogsten, oogst
  hold: vasthouden, vastpakken, vastklampen, klemmen
  shake: schudden, rammelen
  squeeze: knijpen, persen, pletten, verpletteren, kneden, wringen, melken, -=melk
  break: breken, gebroken, kapot, scheuren, verscheuren, kraken, vernielen, vernietigen, -aanbreken
  cut: snijden, knippen, afsnijden, schaar, mes, schillen, scheren
  chop: hakken, omhakken, kappen, bijl, houthakker
  hammer: hamer, hameren, timmeren, repareren, spijker, gereedschap, timmerman
  hit: >-
    slaan, =sloeg, klap, meppen, mep, stompen, aanvallen, vechten, gevecht, -=sla,
    -(dat|hart) kloppen, -overslaan, -opslaan, -afslaan, -=trap, -(de) trappen
  knock: kloppen, aankloppen, bonzen, klop klop, -(dat|hart) kloppen
  pour: gieten, inschenken, vullen, morsen, gieter, water geven, toevoegen
  stir: roeren, mengen, koken, soep, pap, recept, -=bak
  dig: graven, opgraven, begraven, spitten, schep, (te|gaan) =planten, ploegen
  sweep: vegen, bezem, harken, dweilen
  wash: wassen, afwassen, schrobben, spoelen, zeep, -=was|=waren
  wipe: afvegen, poetsen, schoonmaken, wrijven, opruimen, afdrogen
  write: schrijven, opschrijven, krabbelen, pen, potlood, huiswerk, brief, lijst, dagboek
  paint: schilderen, verven, verf, tekenen, tekening, inkleuren, kwast, versieren, -=teken
  read: lezen, voorlezen, boek, krant, bibliotheek, woordenboek
  count: tellen, optellen, rekenen, wiskunde, hoeveel, vier|vijf|zes|zeven|negen|tien (*), procent
  tie: binden, vastbinden, knopen, knoop, wikkelen, inpakken, vlechten, touw
  touch: aanraken, tikken, tasten, porren
  stroke: aaien, strelen, zacht, zachte, pluizig, donzig, -=zachtjes
  clap: >-
    =klappen|=klapt|=klapte|=klapten, applaus, applaudisseren
  search: >-
    zoeken, zoek, rondkijken, speuren, verkennen, verdwalen, verdwaald, kwijt,
    (.) waar =is|=zijn|=ben, verrekijker
  find: >-
    =gevonden, vinden (een|de), vinden (* een), ontdekken, ontdekking, (een|de) schat
  run: >-
    rennen, hollen, hardlopen, haasten, snellen, racen, sprinten, jagen, achternazitten,
    -=snel|=snelle|=sneller|=hol|=holle|=haast
  flee: vluchten, wegvluchten, ontsnappen, wegrennen, weglopen, ervandoor
  walk: >-
    lopen, =liep, wandelen, wandeling, stappen, stap, slenteren, sjokken, waggelen, hinken,
    strompelen, zwerven, te voet, volgen (hem|haar|de|het), -aflopen, -instappen, -uitstappen
  sneak: sluipen, besluipen, op @own tenen, dief, rover
  march: marcheren, stampen, optocht, parade, soldaat, (het|een) leger
  crawl: kruipen, op handen en voeten
  jump: springen, sprong, opspringen, huppelen, huppen, hoppen, overspringen, kangoeroe, sprinkhaan
  climb: klimmen, beklimmen, klauteren, ladder
  swim: zwemmen, zwembad, zwemmer, waden
  fly: vliegen, =vloog, opvliegen, fladderen, klapwieken, -(een|de) =vlieg
  fall: >-
    vallen, =viel, tuimelen, instorten, druppelen, laten vallen, -opvallen, -meevallen,
    -tegenvallen, -vallen (* in slaap), -(de|een) =val, -(avond|nacht) vallen
  trip: struikelen, omvallen, uitglijden, wankelen
  dance: dansen, dans, danser, danseres, ballet
  spin: draaien, ronddraaien, tollen, duizelig
  roll: rollen, wiel, koprol, -=rol
  slide: glijden, glijbaan, glibberig, schaatsen, skiën, slee
  swing: schommelen, schommel, slingeren, wiegen, bungelen, heen en weer
  sit: gaan zitten, zitten (op|onder|aan|naast|bij), zitten (.), neerzitten
  stretch: uitrekken, rekken, strekken, wakker, ontwaken, wekken
  row: roeien, peddelen, bootje, kano, vlot (.), =varen|=vaart
  drive: rijden, auto, bus, vrachtwagen, taxi, tractor, chauffeur, (het) stuur, -=rij
  ride: paardrijden, ruiter, motorfiets, scooter
