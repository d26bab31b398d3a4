# The German words for people and places, model-written. ../en/story_words.yaml explains them.
format: 1
language: de
labels:
  someone: >-
    mutter, vater, mama, papa, mutti, vati, bruder, schwester, ehefrau, ehemann, sohn, tochter,
    tante, onkel, cousin, cousine, (ein|eine|einen|einem|einer) mann|frau|dame|person,
    (seine|ihr|meine|mein) frau|mann|freund|freundin, bauer, arzt, ärztin, jäger, fischer, nachbar,
    nachbarin, gast, besucher
  family: >-
    familie, eltern, verwandte, geschwister, dorfbewohner, (die) =anderen (.),
    (anderen) tiere|kinder|leute
  place: >-
    dorf, stadt, markt, königreich, schule, park, garten, bauernhof, zoo, spielplatz, krankenhaus,
    bahnhof, kirche, küche, insel, feld, wiese, tal, höhle, laden (.),
    (ein|einen|einem|dem|den) ort
  arrive: >-
    ankommen, eintreffen, ankunft, =kam, =kamen, =gekommen, =kommt (zu|an|nach|ein|eine|der|die),
    nähern, erreichen, auftauchen, erscheinen
  shoo: >-
    verjagen, verscheuchen, vertreiben, wegschicken, loswerden, (.) =geh weg, (.) hau ab,
    (.) verschwinde, husch
  never_mind: egal, macht nichts, vergiss es, ignorieren, (.) na und, (.) unsinn
  scold: >-
    schimpfen, ausschimpfen, tadeln, bestrafen, strafe, ungezogen, frech, schäm dich, drohen,
    beschuldigen
  calm: >-
    beruhigen, ruhig, entspannen, friedlich, keine sorge, kein problem, trösten, sanft, behutsam,
    (.) keine angst, (hab|habt|habe) keine angst
  promise: versprechen, schwören, ehrenwort, garantieren, glaub mir
  await: >-
    =wartete, =warteten, =gewartet, warten (auf), abwarten, geduldig, ungeduldig
  choose: >-
    wählen, auswählen, aussuchen, auswahl, wahl, entscheiden, entscheidung, beschließen,
    entschließen, bevorzugen
  easy: >-
    (sehr|so|ganz|ist|war) einfach|leicht, kinderleicht, mühelos
  difficult: >-
    schwierig, schwierigkeit, kompliziert, mühsam, (ein|das|großes) problem, herausforderung
  so_so: ungefähr, so lala, mehr oder weniger, manchmal, beinahe, =fast, es kommt darauf an
  next: >-
    (.) dann, (und) dann, (.) danach, (.) daraufhin, als nächstes, (am) nächsten tag|morgen,
    am nächsten tag|morgen
  each: >-
    =jeder|=jede|=jedes|=jedem, nacheinander, einer nach dem anderen, hier und da,
    schritt für schritt, abwechselnd, und so weiter
  raise_hand: hände|hand hoch, die hand heben, heben (die hand), freiwillige, noch fragen
  smile: lächeln, anlächeln, grinsen, schmunzeln
  work: arbeiten, arbeit, arbeiter, fleißig, beschäftigt, aufgabe
  play: spielen, spiel, spielzeug, fußball, -spielen (eine|keine rolle)
  teach: lehren, beibringen, unterrichten, unterricht, lehrer, lehrerin, klassenzimmer
  share: teilen, verteilen, großzügig, -mitteilen, -teil
  show: >-
    zeigen (ihm|ihr|mir|ihnen|dir|euch|uns), vorführen, (.) das =ist (ein|eine|mein|meine),
    (.) dies =ist, (.) hier =ist|=sind, zum beispiel
  admire: >-
    schön, wunderschön, hübsch, herrlich, prächtig, wunderbar, bewundern, schönheit, niedlich,
    -(bitte|danke) schön
  quote: sogenannt, in anführungszeichen
