# The French words for everyday tasks, model-written. ../en/story_words.yaml explains them.
format: 1
language: fr
labels:
  build: construire, bâtir, construction
  plant: planter, semer, graine, cultiver, -plante
  press: appuyer (sur), bouton, cliquer, interrupteur, allumer (la lumière), éteindre (la lumière)
  twist: tordre, visser, dévisser, clé, clef, verrouiller
  flip: à l envers, vice versa, la tête en bas, renverser
  sprinkle: saupoudrer, parsemer, pincée, assaisonner
  scratch: gratter, griffer, démanger
  sew: coudre, tricoter, tisser, aiguille, tailleur, broder
  bathe: baigner, bain, douche, doucher, baignoire
  brush_teeth: brosser les dents, brosse à dents, dentifrice
  cough: tousser, toux
  balance: équilibre, funambule
  follow: suivre, poursuivre, pourchasser
  stand: >-
    (se|me|te) lever, (s est) levé, debout, (.) lève toi
  turn: >-
    (se) retourner, (se) tourner, demi tour
  top: dessus, couvrir, recouvrir, couvercle, couche (de), empiler
  full: plein, =rempli|=remplie|=remplis, déborder, trop (.)
  inspect: examiner, inspecter, vérifier, loupe, microscope, analyser
  pick_up: >-
    ramasser
