# The Dutch words for the body and for belongings, model-written. ../en/story_words.yaml explains them.
format: 1
language: nl
labels:
  head: hoofd, kop, voorhoofd, hoofdpijn
  eye: oog, knipperen, knipogen
  ear: oor, oorbel, koptelefoon
  nose: neus, snuit
  mouth: mond, bek, lip, tong, tand, likken
  tummy: buik, maag, buikpijn, zwanger
  leg: been, poot, voet, knie, teen, schoen, laars, sok
  hand: hand, vinger, duim, handschoen
  hair: haren, (zijn|mijn|lang|lange|kort|blond|zwart) haar (.), kammen, kapsel, vlecht
  tail: staart, kwispelen
  spine: >-
    rug
  pot: pot, pan, kommetje, schaal, mand, emmer, kruik, ketel, (een|het) bord, kopje
  bag: tas, zak, rugzak, koffer, bagage
  road: >-
    (de|een) weg, straat, pad, onderweg
  wall: muur, wand, hek, schutting
  screen: scherm, televisie, tv, raam, schilderij, schoolbord, landkaart, poster
  boat: boot, schip, vlot, zeilen, varen
  bicycle: fiets, fietsen, brommer
  umbrella: paraplu, parasol
  mirror: spiegel, spiegelbeeld
  glasses: bril, zonnebril
  fruit: >-
    fruit, vrucht, appel, mango, peer, sinaasappel, tomaat, aardappel, ui, citroen, kokosnoot, ei,
    steen
  guitar: gitaar, banjo
  flute: fluit, blokfluit, trompet, klarinet, saxofoon
  piano: piano, pianist
  smoke: rook, stoom, damp
