# The French words for people and places, model-written. ../en/story_words.yaml explains them.
format: 1
language: fr
labels:
  someone: >-
    mère, père, maman, papa, frère, sœur, soeur, épouse, mari, fils, (sa|ma|leur|ta) fille|femme,
    tante, oncle, cousin, cousine, (un|une) homme|femme|dame|personne|monsieur, (son|mon) ami|amie,
    fermier, paysan, médecin, docteur, infirmière, chasseur, pêcheur, voisin, visiteur
  family: famille, =parents, villageois, (les) =autres (.), (autres) animaux|enfants
  place: >-
    village, ville, (le|au|du) marché, royaume, école, parc, jardin, (la|une) ferme, zoo, hôpital,
    gare, église, (la) cuisine, île, champ, vallée, grotte, magasin, endroit
  arrive: >-
    arriver, arrivée, =vint, =vinrent, =venu, =venue, =venus, =vient (.), approcher, atteindre,
    apparaître
  shoo: >-
    (.) va t en, (.) allez vous en, (.) ouste, débarrasser, faire fuir, (.) dégage
  never_mind: peu importe, tant pis, laisse tomber, ce n est rien, ce n est pas grave, (.) bof
  scold: gronder, punir, punition, vilain, coquin, menacer, accuser, reprocher
  calm: >-
    calmer, calme, tranquille, rassurer, détendre, ne t inquiète pas, n aie pas peur, consoler,
    doucement
  promise: promettre, promesse, jurer, garantir, crois moi
  await: >-
    =attendait, =attendit, =attendu, =attendent, =attendaient, =attend, impatient
  choose: choisir, choix, sélectionner, décider, décision, préférer, option
  easy: facile, facilement, (très|si|est) simple
  difficult: difficile, difficulté, compliqué, problème, défi
  so_so: plus ou moins, à peu près, environ, parfois, presque, comme ci comme ça, ça dépend
  next: >-
    (.) puis, (et) puis, ensuite, (.) alors, lendemain
  each: >-
    chacun, chaque (animal|personne|enfant), un par un, un à un, ici et là, pas à pas,
    à tour de rôle
  raise_hand: lever la main, volontaire, des questions (.)
  smile: sourire, souriant
  work: travailler, travail, travailleur, occupé, tâche
  play: jouer, jeu, jouet, football, -jouer (un rôle)
  teach: enseigner, enseignant, enseignante, maîtresse, professeur, instituteur, leçon
  share: partager, distribuer, généreux
  show: montrer, démontrer, voici, voilà, (.) ceci =est, par exemple
  admire: beau, belle, joli, magnifique, merveilleux, splendide, admirer, beauté, mignon
  quote: entre guillemets, soi disant
