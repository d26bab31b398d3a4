# The French words for animals, people, everyday things and the senses, model-written.
# ../en/story_words.yaml explains the entries.
format: 1
language: fr
labels:
  lion: lion, lionne, lionceau, tigre, léopard, panthère, guépard, rugir, rugissement
  beast: >-
    (la|une|les|des|cette) bête, fauve, louve, ourson, dragon, dinosaure, monstre, ogre, grogner,
    griffe, croc, animal sauvage
  crocodile: crocodile, alligator, requin, hippopotame, hippo, mâchoire
  bird: >-
    oiseau, oisillon, moineau, corbeau, corneille, aigle, faucon, épervier, pigeon, colombe,
    rouge gorge, alouette, rossignol, merle, pie, perroquet, paon, cygne, cigogne, héron, mouette,
    autruche, vautour, hirondelle, aile, bec, plume, nid, gazouiller, pépier
  chicken: poule, poulet, coq, poussin, dinde, dindon, pintade, caqueter, picorer, cocorico
  duck: oie, canard, cane, caneton, pingouin, coin coin
  owl: hibou, (la|une) chouette, hululer
  dog: chien, chienne, chiot, aboyer, ouaf, toutou
  cat: chat, chatte, chaton, miaou, miauler, ronronner
  elephant: éléphant, éléphanteau, (sa|la|une|longue) trompe, mammouth
  monkey: singe, guenon, gorille, chimpanzé, babouin
  snake: serpent, cobra, python, vipère, =ver, (les|des) =vers, chenille, anguille
  frog: grenouille, crapaud, têtard, coasser
  fish: poisson, dauphin, baleine, nageoire
  rabbit: lapin, lapine, lièvre
  mouse: >-
    (la|une|les|des|petite|de) =souris, souriceau, rat, écureuil, hamster
  cow: vache, taureau, bœuf, boeuf, veau, bétail, buffle, chèvre, bouc, rhinocéros, corne, meuh
  horse: cheval, jument, poney, poulain, zèbre, licorne, galoper, trotter, hennir
  butterfly: papillon, libellule
  insect: insecte, abeille, guêpe, bourdon, moustique, mouche, luciole, bourdonner, criquet
  spider: araignée, fourmi, crabe, scarabée, scorpion, cafard, termite, coccinelle, mille pattes
  tortoise: tortue, escargot, limace
  giraffe: girafe, long cou
  baby: bébé, nourrisson, berceau, nouveau né, naître
  child: enfant, gamin, petit garçon|fille|frère|sœur|soeur, fillette, (un|une) garçon|fille
  king: roi, reine, prince, princesse, empereur, couronne, trône, (le) chef (du village)
  old: >-
    vieux|vieil|vieille homme|femme|dame|monsieur, vieillard, grand mère|père|parent|maman|papa,
    mamie, papi, papy
  hero: héros, héroïne, courage, courageux, courageusement, brave
  robot: robot, machine, mécanique
  ghost: fantôme, hanté, spectre, (un|les|des) esprit
  magic: magie, magique, magicien, sorcier, sorcière, fée, baguette magique, abracadabra, ensorceler
  house: >-
    maison, maisonnette, cabane, hutte, toit, château, palais, grange, (la|une|sa) tente|case,
    appartement, bâtiment
  box: boîte, boite, carton, caisse, colis, paquet, coffre, cube
  ball: balle, ballon, foot, basket, tennis, jongler
  hat: chapeau, casquette, bonnet, casque, capuche
  dress: habiller, enfiler, vêtement, habit, robe, manteau, veste, chemise, pull, uniforme, costume
  phone: téléphone, téléphoner, portable, coup de fil
  camera: photo, photographier, photographe, appareil photo, caméra, filmer
  computer: >-
    ordinateur, clavier, internet, courriel, logiciel, informatique, algorithme, numérique,
    télécharger
  money: >-
    argent, payer, acheter, monnaie, euro, coûter, riche, (trop|très) cher, impôt, dette, économie,
    richesse, -(en) argent
  drum: tambour, tambouriner, tam tam, djembé
  music: musique, musicien, violon, orchestre, concert
  bell: cloche, clochette, sonnette, sonner, tinter, ding dong
  airplane: avion, pilote, aéroport, hélicoptère
  rocket: fusée, vaisseau spatial, astronaute
  train: train, locomotive, chemin de fer, -(en) train (de|d)
  flower: fleur, fleurir, pétale, bourgeon, (une|des|les) rose, tulipe, tournesol, bouquet
  tree: >-
    arbre, arbuste, forêt, (le|les|un|du|des|au) =bois, jungle, verger, bosquet, chêne, pin, sapin,
    saule, bouleau, hêtre, pommier, palmier, manguier, baobab, branche, fourré
  smell: odeur, renifler, flairer, humer, parfum, sentir (bon), sentir (l odeur)
  delicious: délicieux, délice, savoureux, juteux, miam, régaler, succulent
  hungry: faim, affamé, appétit, famine
  hurt: >-
    aïe, ouille, douleur, douloureux, (avoir|faire|très) mal, blesser, blessure, souffrir, piquer,
    saigner, crampe
  sick: malade, maladie, fièvre, grippe, rhume, vomir, virus, nausée
  sneeze: éternuer, éternuement, atchoum
  breathe: respirer, respiration, (son|le|de) souffle, haleter, essoufflé, poumon
  blow: souffler, gonfler, siffler, sifflet
  loud: bruit, bruyant, vacarme, assourdissant, klaxonner, -(sans) bruit
  hot: chaud, chaleur, transpirer, sueur, brûlant
  cold: froid, geler, glacé, glacial, hiver, grelotter, frissonner, brr, frigo
  strong: >-
    (est|suis|es|était|sont|plus|et|homme) fort|forte, force, muscle, puissant, costaud, effort,
    renforcer, -(de plus en plus) fort
  heart: cœur, coeur, cœur|coeur battre, pouls, -(par) cœur|coeur
  wolf: loup, renard, chacal, hyène
  bear: ours, ourse, panda
  pig: cochon, porc, sanglier, phacochère
  deer: cerf, biche, renne, antilope, gazelle, -cerf (volant)
  donkey: âne, mulet
  camel: chameau, dromadaire
