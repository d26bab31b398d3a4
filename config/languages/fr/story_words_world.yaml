# The French words for weather, directions, sizes, amounts and time, model-written.
# ../en/story_words.yaml explains the entries.
format: 1
language: fr
labels:
  sun: soleil, ensoleillé, aube, aurore
  water: >-
    eau, rivière, fleuve, ruisseau, lac, étang, mare, mer, océan, cascade, inondation,
    (la|une|les|des) vague, couler, plage, liquide
  rain: pluie, pleuvoir, =pleut, pluvieux, averse, parapluie
  wind: vent, venteux, brise, rafale, bourrasque, vent souffler, -(se|il|elle) brise, -vente
  storm: tempête, orage, ouragan, tornade, tourbillon, tonnerre, éclair, foudre
  snow: neige, neiger, flocon
  cloud: nuage, nuageux, fumée, vapeur, brouillard, brume, évaporer
  fire: feu, flamme, brûler, incendie, flamber, bougie, (la|de) =lave
  explode: exploser, explosion, éclater, éruption, boum, feu d artifice, -éclater (de|en)
  splash: éclabousser, plouf, splash, flaque, patauger, trempé, asperger, fontaine
  bubble: bulle, bouillir, bouillonner, mousse, pétiller
  melt: fondre, dissoudre, dégeler, -=fond|=fonds, -fondre (en)
  float: flotter, dériver, cerf volant, montgolfière
  sink: plonger, sombrer, noyer, enfoncer, sous l eau, sous marin, -=sombre|=sombres
  shine: >-
    briller, brillant, luire, étinceler, éclairer, illuminer, lumière, lumineux, lampe, lanterne,
    torche
  dark: >-
    =sombre|=sombres, obscurité, obscur, (le|faire) noir, (la|une|cette|faire) nuit, minuit, aveugle
  star: étoile, scintiller, galaxie
  moon: >-
    lune
  rainbow: arc en ciel, multicolore, coloré
  mountain: montagne, colline, mont, volcan, sommet, falaise, pyramide
  world: monde, (la) terre, planète, univers, mondial, -(tout le|de) monde
  grow: >-
    grandir, croissance, germer, grossir, (faire|plante|arbre|graine|fleur|herbe|maïs|qui) pousser
  vibrate: vibrer, vibration, tremblement de terre, séisme, (terre|sol) trembler
  crash: heurter, cogner, percuter, collision, accident, (s) écraser
  bounce: rebondir, rebond, trampoline
  attract: >-
    (un|l|les|des) =aimant|=aimants, magnétique, attirer, coller, colle, collant, relier, connecter
  separate: séparer, diviser, fendre, écarter
  disappear: disparaître, disparaitre, disparu, invisible, volatiliser
  change: changer, changement, transformer, échanger, remplacer
  up: monter, remonter, (s) élever, vers le haut, en l air
  down: descendre, redescendre, baisser, en bas, vers le bas, par terre, coucher du|de soleil
  below: sous (le|la|les|l|un|une|son|sa|terre), dessous, souterrain, (au) fond, profond
  inside: dedans, à l intérieur, entrer, pénétrer, -=entre
  out: dehors, sortir, à l extérieur, hors de|du, -=sorte|=sortes
  around: autour, entourer, encercler, orbite, partout, faire le tour
  across: traverser, pont, franchir, l autre côté, par dessus
  through: à travers, tunnel, percer, transpercer
  forward: avancer, en avant, tout droit, -(en|d|l) =avance
  back: revenir, retourner, rentrer, retour, reculer, en arrière, demi tour
  far: loin, lointain, éloigné, éloigner, horizon, distance
  near: près, proche, à côté, auprès, -(peu) près
  here: >-
    ici
  between: >-
    =entre (les|le|la|deux|ses|eux), milieu, parmi, (au) centre
  high: ciel, (très|si|plus|trop|en|là|tout) haut, au dessus
  big: >-
    grand, grande, gros, grosse, énorme, immense, géant, gigantesque, vaste, colossal,
    -grand (mère|père|parent|parents|maman|papa|chose|mères|frère|sœur|soeur|joie|surprise|peur|faim)
  small: petit, petite, minuscule, nain, riquiqui, -petit (fils|à petit|matin), -(petit à) petit
  tall: >-
    (une|la) tour, gratte ciel, hauteur, =haute|=hautes|=hauts, -(voix|à) =haute
  long: long, longue, longueur, -(le|au) long, -long (moment|journée|temps)
  round: rond, cercle, sphère, anneau, cerceau, boule
  flat: >-
    =plate|=plates, (est|tout|à|terrain) =plat, lisse, aplatir, surface, plaine
  thin: mince, maigre, étroit
  fat: gras, épais, dodu, gonflé, enflé, gros ventre
  heavy: lourd, peser, poids, fardeau
  fast: vite, rapide, rapidement, vitesse, aussitôt, immédiatement, tout de suite, dépêcher
  slow: lent, lentement, ralentir, doucement, petit à petit, peu à peu
  one: >-
    (.) =un (.), (un|une) seul|seule, (seulement) =un|=une
  two: deux, jumeaux, (une) paire, (sœurs|soeurs) =jumelles
  three: >-
    trois
  many: >-
    beaucoup (de|d), plein (de|d), nombreux, foule, centaines, milliers, millions, troupeau,
    tant (de|d)
  all: >-
    =tous|=toutes (les|ses|mes|ces), =tout (.), tout le monde, =tout|=toute (le|la|son|sa), entier,
    complètement, -=tout (le temps), -(du) =tout
  nothing: rien, vide, zéro, (.) personne (.), -=rien (que|qu), -(de) rien
  half: moitié, demi, morceau, (une) tranche, quart
  same: >-
    (le|la|les) même, pareil, égal, identique, semblable, équilibre
  different: différent, différence, différemment, contraire, opposé
  together: ensemble, équipe, rassembler, réunir, communauté, côte à côte
  again: >-
    à|de nouveau, encore et encore, encore une fois, encore (.), répéter, recommencer, chaque jour,
    tous les jours, cycle, -de =nouveaux|=nouvelles|=nouvelle
  time: heure, horloge, minute, en retard, (trop|est) tard, (est|à) temps, longtemps
  now: aujourd hui, maintenant, en ce moment
  past: >-
    hier, autrefois, jadis, il était une fois, il y a longtemps, il y a très|bien longtemps,
    (le) passé
  future: demain, lendemain, avenir, futur, plus tard, bientôt
  start: commencer (.), =commençons, commencer (par), début, démarrer, (être) =prêt|=prête|=prêts
  finish: finir, terminer, (la) =fin (.), (.) =fin (.), achever, -finir (par)
