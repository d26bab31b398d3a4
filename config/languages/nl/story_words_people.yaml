# The Dutch words for people and places, model-written. ../en/story_words.yaml explains them.
format: 1
language: nl
labels:
  someone: >-
    moeder, vader, mama, papa, broer, zus, zusje, broertje, echtgenoot, zoon, dochter, tante, oom,
    neef, nicht (van), (een|zijn|haar|mijn) man|vrouw|dame|persoon,
    (zijn|haar|mijn) vriend|vriendin, boer, dokter, verpleegster, jager, visser, buurman,
    buurvrouw, gast, bezoeker
  family: familie, gezin, ouders, dorpeling, dorpsbewoner, (de) anderen, (andere) dieren|kinderen
  place: >-
    dorp, stad, markt, koninkrijk, school, park, tuin, boerderij, dierentuin, speeltuin,
    ziekenhuis, station, kerk, keuken, eiland, veld, weide, vallei, grot, winkel, plek
  arrive: aankomen, aankomst, arriveren, =kwam, =kwamen, =gekomen, naderen, bereiken, verschijnen
  shoo: wegjagen, verjagen, wegsturen, (.) ga weg, (.) ksst, (.) wegwezen
  never_mind: maakt niet uit, laat maar, geeft niet, negeren, (.) onzin
  scold: berispen, uitschelden, straffen, straf, stout, ondeugend, dreigen, beschuldigen, schaam je
  calm: kalm, kalmeren, rustig, ontspannen, geen zorgen, geen probleem, troosten, geruststellen
  promise: beloven, belofte, zweren, garanderen, geloof me
  await: >-
    =wachtte, =wachtten, =gewacht, wachten (op), geduldig, ongeduldig
  choose: kiezen, uitkiezen, keuze, selecteren, besluiten, beslissen, beslissing, optie
  easy: makkelijk, gemakkelijk, eenvoudig, simpel
  difficult: moeilijk, lastig, ingewikkeld, probleem, uitdaging
  so_so: min of meer, ongeveer, soms, bijna, zo zo, hangt ervan af
  next: >-
    (.) toen, (en) toen|dan, (.) dan, daarna, vervolgens, (de) volgende dag|ochtend
  each: >-
    =elk|=ieder, een voor een, één voor één, hier en daar, stap voor stap, om de beurt, enzovoort
  raise_hand: hand opsteken, handen omhoog, steken (je|zijn|haar hand op), vrijwilliger, nog vragen
  smile: glimlachen, glimlach, grijnzen
  work: werken, werk, ijverig, (het) druk (.), taak
  play: spelen, spel, spelletje, speelgoed, voetbal, voetballen, -spelen (een rol)
  teach: onderwijzen, lesgeven, leraar, lerares, juf, meester, les, klaslokaal
  share: delen, uitdelen, verdelen, gul, -deel
  show: tonen, laten zien, (.) dit =is|=zijn, (.) hier =is|=zijn, bijvoorbeeld
  admire: mooi, prachtig, schitterend, bewonderen, schoonheid, schattig
  quote: zogenaamd, tussen aanhalingstekens
