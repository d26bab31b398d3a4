# The French words for weather, directions, sizes, amounts and time, model-written.
# ../en/story_words.yaml explains the entries.
format: 1
language: fr
labels:
  sun: soleil, ensoleillé, aube, aurore
  water: >-
    eau, rivière, fleuve, ruisseau, lac, étang, mare, mer, océan, cascade, inondation,
    (la|une|les|des) vague, couler, plage, liquide
  rain: pluie, pleuvoir, =pleut, pluvieux, averse
  wind: vent, venteux, brise, rafale, bourrasque, vent souffler, -(se|il|elle) brise, -vente
  storm: tempête, orage, ouragan, tornade, tourbillon, tonnerre, éclair, foudre
  snow: neige, neiger, flocon
  cloud: nuage, nuageux, brouillard, brume, évaporer
  fire: feu, flamme, brûler, incendie, flamber, bougie, (la|de) =lave
  explode: exploser, explosion, éclater, éruption, boum, feu d artifice, -éclater (de|en)
  splash: éclabousser, plouf, splash, flaque, patauger, trempé, asperger, fontaine, glou glou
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
    grandir, croissance, germer, grossir, (faire|plante|arbre|graine|fleur|herbe|maïs|qui) pousser,
    développer, développement
  vibrate: vibrer, vibration, tremblement de terre, séisme, (terre|sol) trembler
  crash: heurter, cogner, percuter, collision, accident, (s) écraser, conflit, patatras
  bounce: rebondir, rebond, trampoline
  attract: >-
    (un|l|les|des) =aimant|=aimants, magnétique, attirer, coller, colle, collant, relier, connecter,
    connexion, lien
  separate: séparer, diviser, fendre, écarter, séparation, isoler, indépendant
  disappear: disparaître, disparaitre, disparu, invisible, volatiliser
  change: changer, changement, transformer, échanger, remplacer, adapter, modifier, évolution
  up: monter, remonter, (s) élever, vers le haut, en l air, (se) mettre debout
  down: descendre, redescendre, baisser, en bas, vers le bas, par terre, coucher du|de soleil
  below: sous (le|la|les|l|un|une|son|sa|terre), dessous, souterrain, (au) fond, profond
  inside: >-
    dedans, à l intérieur, entrer, pénétrer, interne, inclure,
    (dans) le|la|un|une panier|sac|marmite|poche, -=entre
  out: dehors, sortir, à l extérieur, hors de|du, libérer, expulser, externe, -=sorte|=sortes
  around: autour, entourer, encercler, orbite, partout, faire le tour, environnement, alentours
  across: traverser, pont, franchir, l autre côté, par dessus, transmettre, transférer
  through: à travers, tunnel, percer, transpercer
  forward: >-
    avancer, en avant, tout droit, progrès, continuer, par conséquent, objectif, -(en|d|l) =avance
  back: revenir, retourner, rentrer, retour, reculer, en arrière
  far: loin, lointain, éloigné, éloigner, horizon, distance, à l étranger, au delà
  near: près, proche, à côté, auprès, -(peu) près
  here: ici, ici (.)
  between: >-
    =entre (les|le|la|deux|ses|eux), milieu, (au) centre
  high: ciel, (très|si|plus|trop|en|là|tout) haut, au dessus
  big: >-
    grand, grande, gros, grosse, énorme, immense, géant, gigantesque, vaste, colossal,
    -grand (mère|père|parent|parents|maman|papa|chose|mères|frère|sœur|soeur|joie|surprise|peur|faim)
  small: >-
    petit, petite, minuscule, nain, riquiqui, molécule, détail, -petit (fils|à petit|matin),
    -(petit à) petit
  tall: >-
    (une|la) tour, gratte ciel, hauteur, =haute|=hautes|=hauts, -(voix|à) =haute
  long: >-
    long, longue, longueur, interminable, pour toujours, mesurer, -(le|au) long,
    -long (moment|journée|temps)
  round: rond, cercle, sphère, anneau, cerceau, boule, trou
  flat: >-
    =plate|=plates, (est|tout|à|terrain) =plat, lisse, aplatir, surface, plaine, désert, plateforme
  thin: mince, maigre, étroit
  fat: gras, épais, dodu, gonflé, enflé, gros ventre
  heavy: lourd, peser, poids, fardeau
  fast: vite, rapide, rapidement, vitesse, aussitôt, immédiatement, tout de suite, dépêcher, urgent
  slow: lent, lentement, ralentir, petit à petit, peu à peu
  one: >-
    (.) =un (.), (un|une) seul|seule, (seulement) =un|=une
  two: deux, jumeaux, (une) paire, (sœurs|soeurs) =jumelles, tous les deux, double
  three: >-
    trois
  many: >-
    beaucoup (de|d), plein (de|d), nombreux, foule, centaines, milliers, millions, troupeau,
    tant (de|d), variété, majorité, abondant
  all: >-
    =tous|=toutes (les|ses|mes|ces), =tout (.), tout le monde, =tout|=toute (le|la|son|sa), entier,
    complètement, (.) tous|toutes (*), totalement, -=tout (le temps), -(du) =tout
  nothing: >-
    rien, vide, zéro, (.) personne (.), nulle part, pénurie, (n) =ai|=avons pas de|d,
    -=rien (que|qu), -(de) rien
  half: moitié, demi, morceau, (une) tranche, quart
  same: >-
    (le|la|les) même, pareil, égal, identique, semblable, comparer, ressembler, imiter,
    en même temps
  different: différent, différence, différemment, contraire, opposé, distinguer
  together: ensemble, équipe, rassembler, réunir, communauté, côte à côte, combiner, coopération
  again: >-
    à|de nouveau, encore et encore, encore une fois, encore (.), répéter, recommencer, chaque jour,
    tous les jours, cycle, constamment, régulièrement, routine, -de =nouveaux|=nouvelles|=nouvelle
  time: >-
    heure, horloge, minute, en retard, (trop|est) tard, (est|à) temps, longtemps, horaire, à temps,
    midi
  now: aujourd hui, maintenant, en ce moment, (.) maintenant, actuellement
  past: >-
    hier, autrefois, jadis, il était une fois, il y a longtemps, il y a très|bien longtemps,
    (le) passé, ancêtre, auparavant
  future: demain, avenir, futur, plus tard, bientôt, à long terme
  start: commencer (.), =commençons, commencer (par), début, démarrer, (être) =prêt|=prête|=prêts
  finish: finir, terminer, (la) =fin (.), (.) =fin (.), achever, à la fin, conclure, -finir (par)
