# The French words for actions with the hands, and ways of moving, model-written.
# ../en/story_words.yaml explains the entries.
format: 1
language: fr
labels:
  eat: >-
    manger, dévorer, croquer, mordre, grignoter, mâcher, ronger, avaler, engloutir, goûter,
    déguster, brouter, paître, nourriture, aliment, repas, dîner, diner, déjeuner, petit déjeuner,
    souper, festin, pique nique, dessert, pizza
  drink: >-
    boire, =bu, =boit, =buvait, siroter, laper, gorgée, boisson, soif, assoiffé, désaltérer,
    abreuver, (je|tu) =bois, (il|elle|et) =but, bière, -=bois|=but
  open: ouvrir, déballer, déplier, -ouvrir (les yeux)
  close: >-
    fermer, refermer, enfermer, claquer (la porte), plier, -fermer (les yeux),
    -(la|une|sa|leur|de) =ferme, -=fermes
  push: pousser, repousser, bousculer, -pousser (un|des cri|soupir)
  pull: tirer, traîner, remorquer, extraire, retirer, -tirer (la langue)
  lift: soulever, hisser, lever (le|la|un|une), -lever (la tête)
  carry: >-
    porter, transporter, charger, sac à dos, -(la|une|sa|ma|ta|leur|de|cette) =porte,
    -(les|des) =portes
  put: >-
    poser, déposer, placer (le|la|les|un|une), mettre (le|la|les|un|une|des|du),
    (le|la|les) mettre, ranger, organiser, installer, -poser (une|des|la question)
  throw: lancer, jeter, -jeter (un coup), -(une|sa|la) =lance
  catch: attraper, rattraper, capturer, piéger
  grab: >-
    saisir, agripper, emparer, arracher, dérober,
    voler (le|la|les|un|une|mon|ma|mes|son|sa|ses|ton|ta|tes|leur|notre|votre|du|des|l)
  pick: cueillir, récolter, récolte, choisir (un|une|le|la)
  hold: >-
    tenir (le|la|les|un|une|son|sa|ses|bien|bon), cramponner, accrocher (à|au|aux),
    -tenir (sa promesse|parole)
  shake: secouer, agiter
  squeeze: écraser, serrer, presser (le|la|les|un|une), pétrir, piler, traire, -=trait|=traits
  break: casser, briser, déchirer, craquer, détruire, rompre, -(la|une) =brise
  cut: >-
    couper, découper, trancher, ciseaux, couteau, éplucher, tailler, raser,
    -(la|une|sa|de) =taille|=coupe, -=coup|=coups
  chop: hache, abattre, bûcheron, couper (du bois), couper (le|un|l|les|des arbre)
  hammer: marteau, marteler, réparer, clouer, outil, bricoler, menuisier
  hit: >-
    frapper, battre, taper, gifler, gifle, fouetter, attaquer, combattre, combat, bagarre, lutter,
    coup (de poing|pied|bâton|patte|marteau|corne), -(cœur|coeur) battre
  knock: frapper à la porte, toquer, toc toc
  pour: >-
    verser, remplir, arroser, arrosoir, ajouter (du|de|des), vider, -=vers,
    -=rempli|=remplie|=remplis (de|d)
  stir: >-
    remuer, mélanger, mélange, cuisiner, cuire, touiller, soupe, bouillie, ragoût, recette,
    faire la cuisine, -(la|sa|de) =cuisine
  dig: >-
    creuser, enterrer, déterrer, pelle, bêche, houe, labourer, jardiner,
    -(la|une|les|des) =plante|=plantes
  sweep: balayer, balai, râteau
  wash: laver, rincer, savon, lessive, vaisselle, -(la|de) =lave
  wipe: essuyer, nettoyer, frotter, astiquer, effacer, brosser
  write: écrire, griffonner, stylo, crayon, (une) lettre, (ses|mes|les|tes) =devoirs, cahier, liste
  paint: peindre, peinture, dessiner, dessin, colorier, pinceau, décorer
  read: >-
    lire, livre, journal, bibliothèque, lecture, dictionnaire,
    -(le|un|au|son|mon|ton|du|leur|de|sous le) =lit
  count: >-
    compter, calculer, combien, maths, mathématiques, quatre|cinq|six|sept|huit|dix (*), pour cent,
    -compter (sur), -(rendre|se rendre|le) =compte
  tie: attacher, nouer, nœud, ligoter, envelopper, emballer, tresser, corde
  touch: toucher, tâter, tapoter
  stroke: caresser, caresse, doux, douce, moelleux, duveteux
  clap: applaudir, applaudissement, taper|frapper|battre des mains, taper|frapper dans @own mains
  search: >-
    chercher, rechercher, recherche, fouiller, explorer, perdu, égaré, (.) où =est|=sont|=es,
    (des|ses) =jumelles, -chercher (à)
  find: trouver, retrouver, découvrir, découverte, trésor, -(se) trouver, -trouver (que|qu|ça)
  run: >-
    courir, =court (vers|après|vite|chez|dans|jusqu|à|et), (il|elle|qui|on) =court, course,
    accourir, précipiter, hâter, filer, foncer, chasser,
    -=court|=courts|=courte|=courtes|=cours|=cour, -(les|des|ses) =courses, -fille,
    -=file|=fil|=fils|=foncé|=foncée
  flee: fuir, enfuir, fuite, (se|s) sauver, échapper, évader, détaler
  walk: >-
    marcher, =marche, promener, promenade, balader, flâner, errer, boiter, dandiner, à pied,
    (un|quelques|grands|petits|ses) =pas, suivre (le|la|les|son|sa), -(le|au|du|un|ce) =marché,
    -(les|des) =marches, -(ça|cela) marcher, -=suis
  sneak: faufiler, pointe des pieds, à pas de loup, furtivement, rôder, voleur
  march: défiler, défilé, piétiner, soldat, armée, marcher au pas
  crawl: ramper, à quatre pattes
  jump: sauter, saut, sautiller, bondir, bond, gambader, kangourou, sauterelle
  climb: grimper, escalader, gravir, échelle, monter (sur|à l arbre), monter (sur)
  swim: nager, nageur, piscine, natation
  fly: >-
    voler, envoler, envol, survoler, voleter, voltiger, planer, battre des ailes,
    -voler (le|la|les|un|une|mon|ma|mes|son|sa|ses|ton|ta|tes|leur|notre|votre|du|des|l), -volant,
    -volet
  fall: >-
    tomber, retomber, chute, chuter, dégringoler, effondrer, écrouler, laisser tomber, goutter,
    -tomber (malade|amoureux|amoureuse|bien), -(nuit|soir) tomber, -(la|une|sa) =tombe
  trip: trébucher, basculer, culbuter, tituber, perdre l équilibre
  dance: danser, danse, danseur, danseuse, ballet
  spin: tourner, tournoyer, tourbillonner, pirouette, toupie
  roll: rouler, roue, roulade, galipette
  slide: glisser, glissant, toboggan, patiner, skier, luge, déraper
  swing: balancer, balançoire, bercer, osciller, hamac
  sit: asseoir, assis, assise, =assoit|=assied|=assit|=assirent|=assoient|=asseyent
  stretch: étirer, réveiller, éveiller, (se|me|te|est) lever, -(soleil|vent|jour se) lever
  row: ramer, pagayer, pirogue, canoë
  drive: >-
    conduire, chauffeur, conducteur, voiture, bus, autobus, camion, taxi, tracteur, (le|au) =volant
  ride: chevaucher, cavalier, trottinette, à cheval
