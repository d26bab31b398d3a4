# The French words for the body and for belongings, model-written. ../en/story_words.yaml explains them.
format: 1
language: fr
labels:
  head: tête, (le|son|mon) front
  eye: œil, oeil, yeux, cligner
  ear: oreille, écouteurs
  nose: nez, museau
  mouth: bouche, gueule, lèvre, (sa|ma) langue (.), dent, lécher
  tummy: ventre, estomac, enceinte
  leg: jambe, patte, pied, genou, chaussure, botte, chaussette
  hand: main, doigt, pouce, gant
  hair: cheveu, cheveux, peigner, coiffer, coiffure, tresse
  tail: >-
    (sa|une|ma|la|longue) queue, -(faire la) queue
  spine: >-
    dos
  pot: pot, marmite, casserole, bol, panier, seau, cruche, poêle, assiette, tasse, calebasse
  bag: sac, cartable, valise, bagage
  road: route, chemin, rue, sentier
  wall: mur, clôture, barrière
  screen: écran, télévision, télé, fenêtre, tableau, affiche
  boat: bateau, navire, barque, radeau, naviguer
  bicycle: vélo, bicyclette, pédaler, moto
  umbrella: parapluie, parasol, ombrelle
  mirror: miroir, reflet
  glasses: >-
    lunettes
  fruit: >-
    fruit, pomme, mangue, poire, (une|des|l) orange, tomate, oignon, citron, œuf, oeuf,
    (une|la|des) pierre, caillou
  guitar: guitare, banjo
  flute: flûte, trompette, clarinette, saxophone
  piano: piano, pianiste
  smoke: fumée, vapeur
