# The German words for the body and for belongings, model-written. ../en/story_words.yaml explains them.
format: 1
language: de
labels:
  head: kopf, stirn, kopfschmerzen
  eye: auge, blinzeln, zwinkern
  ear: ohr, ohrring, kopfhörer
  nose: nase, schnauze
  mouth: mund, maul, lippe, zunge, zahn, lecken
  tummy: bauch, magen, bauchweh, schwanger
  leg: bein, fuß, knie, zeh, schuh, stiefel, socke
  hand: hand, finger, daumen, handschuh
  hair: haar, kämmen, frisur, zopf
  tail: schwanz, schweif, wedeln
  spine: rücken (.), (dem|den|seinem|ihrem|meinem|seinen|ihren|meinen) rücken
  pot: topf, schüssel, schale, korb, eimer, krug, pfanne, kessel, teller, tasse, kalebasse
  bag: tasche, sack, beutel, rucksack, koffer, gepäck, schultasche
  road: straße, (der|den|dem|einen|einem) weg, pfad, gasse, entlang, unterwegs
  wall: wand, mauer, zaun
  screen: >-
    bildschirm, fernseher, fernsehen, fenster, (ein|das|dem|einem) bild, tafel, landkarte, plakat
  boat: boot, schiff, floß, segeln, fähre
  bicycle: fahrrad, radeln, rad fahren, motorrad, roller
  umbrella: regenschirm, schirm, sonnenschirm
  mirror: spiegel, spiegelbild
  glasses: brille, sonnenbrille
  fruit: >-
    frucht, obst, apfel, mango, birne, orange, tomate, kartoffel, zwiebel, zitrone, kokosnuss,
    =ei|=eier, stein, banane, karotte, kürbis, beere, nuss, melone
  guitar: gitarre, banjo, ukulele
  flute: flöte, trompete, klarinette, saxofon
  piano: klavier, pianist
  smoke: rauch, qualm, dampf, dampfen
