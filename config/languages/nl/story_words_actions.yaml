# The Dutch words for actions with the hands, and ways of moving, model-written.
# ../en/story_words.yaml explains the entries.
format: 1
language: nl
labels:
  eat: >-
    eten, =at, =eet, opeten, vreten, opvreten, bijten, hap, happen, knabbelen, kauwen, knagen,
    verslinden, slikken, inslikken, smullen, proeven, grazen, voedsel, voer, maaltijd, ontbijt,
    ontbijten, lunch, avondeten, feestmaal, picknick, likken, -(een) =beetje
  drink: drinken, opdrinken, slurpen, slok, slokje, dorst, dorstig, drankje
  open: openen, openmaken, opendoen, open (.), uitpakken, -openen (@own ogen)
  close: >-
    sluiten, dichtdoen, dichtmaken, dicht (.), opsluiten, op slot, -sluiten (@own ogen),
    -(ogen) dicht
  push: duwen, duw, wegduwen, schuiven
  pull: trekken, rukken, slepen, sleuren
  lift: tillen, optillen, oppakken, oprapen, hijsen, heffen
  carry: dragen, sjouwen, zeulen, rugzak, koffer, bagage
  put: leggen, neerleggen, zetten, neerzetten, stapelen, plaatsen (de|het|een)
  throw: gooien, weggooien, werpen, smijten
  catch: vangen, opvangen, betrappen
  grab: grijpen, afpakken, stelen, grissen, dief, rover, roven, -=stel|=steel
  pick: plukken, oogsten, oogst, uitkiezen
  hold: vasthouden, vastpakken, vastklampen, klemmen
  shake: schudden, rammelen
  squeeze: knijpen, persen, pletten, verpletteren, kneden, wringen, melken, -=melk
  break: breken, gebroken, kapot, scheuren, verscheuren, kraken, vernielen, vernietigen, -aanbreken
  cut: snijden, knippen, afsnijden, schaar, mes, schillen, scheren
  chop: hakken, omhakken, kappen, bijl, houthakker
  hammer: hamer, hameren, timmeren, bouwen, repareren, spijker, gereedschap, timmerman
  hit: >-
    slaan, =sloeg, klap, meppen, mep, stompen, schoppen, trappen (tegen), aanvallen, vechten,
    gevecht, trappen, -=sla, -(dat|hart) kloppen, -overslaan, -opslaan, -afslaan, -=trap,
    -(de) trappen
  knock: kloppen, aankloppen, bonzen, -(dat|hart) kloppen
  pour: gieten, inschenken, vullen, morsen, gieter, water geven
  stir: roeren, mengen, koken, bakken, soep, pap, recept, -=bak
  dig: >-
    graven, opgraven, begraven, spitten, schep, =plantte|=plantten|=geplant, (te|gaan) =planten,
    zaaien, ploegen
  sweep: vegen, bezem, harken, dweilen
  wash: wassen, afwassen, bad, baden, douchen, schrobben, spoelen, zeep, -=was|=waren
  wipe: afvegen, poetsen, schoonmaken, wrijven, opruimen, afdrogen
  write: schrijven, opschrijven, krabbelen, pen, potlood, huiswerk, brief
  paint: schilderen, verven, verf, tekenen, tekening, inkleuren, kwast, versieren, -=teken
  read: lezen, voorlezen, boek, krant, bibliotheek
  count: tellen, optellen, rekenen, wiskunde, hoeveel
  tie: binden, vastbinden, knopen, knoop, wikkelen, inpakken, naaien, breien, vlechten, weven, touw
  touch: aanraken, tikken, tasten, porren, knop, klikken, drukken (op)
  stroke: aaien, strelen, zacht, zachte, pluizig, donzig, -=zachtjes
  clap: >-
    =klappen|=klapt|=klapte|=klapten, applaus, applaudisseren
  search: >-
    zoeken, zoek, rondkijken, speuren, verkennen, verdwalen, verdwaald, kwijt,
    (.) waar =is|=zijn|=ben, verrekijker
  find: >-
    =gevonden, vinden (een|de), vinden (* een), ontdekken, ontdekking, (een|de) schat
  run: >-
    rennen, hollen, hardlopen, haasten, snellen, racen, sprinten, jagen, achtervolgen,
    achternazitten, wegjagen, -=snel|=snelle|=sneller|=hol|=holle|=haast
  flee: vluchten, wegvluchten, ontsnappen, wegrennen, weglopen, ervandoor
  walk: >-
    lopen, =liep, wandelen, wandeling, stappen, stap, slenteren, sjokken, waggelen, hinken,
    strompelen, zwerven, te voet, volgen (hem|haar|de|het), -aflopen, -instappen, -uitstappen
  sneak: sluipen, besluipen, op @own tenen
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
  spin: draaien, ronddraaien, omdraaien, tollen, duizelig
  roll: rollen, wiel, koprol, -=rol
  slide: glijden, glijbaan, glibberig, schaatsen, skiën, slee
  swing: schommelen, schommel, slingeren, wiegen, bungelen, heen en weer
  sit: gaan zitten, zitten (op|onder|aan|naast|bij), zitten (.), neerzitten
  stretch: uitrekken, rekken, strekken, wakker, ontwaken, opstaan, wekken
  row: roeien, peddelen, boot, bootje, kano, vlot (.), schip, zeilen, =varen|=vaart
  drive: rijden, auto, bus, vrachtwagen, taxi, tractor, chauffeur, (het) stuur, -=rij
  ride: fiets, fietsen, paardrijden, ruiter, motorfiets, brommer, scooter
