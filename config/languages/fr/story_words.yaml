# The French words of each label in a story, model-written; docs/formats.md explains the entries.
format: 1
language: fr
labels:
  wave: [
    bonjour, bonsoir, salut, coucou, saluer, salutation, au revoir, adieu, bienvenue, à bientôt,
    '(.) bonne nuit', faire signe, faire un signe, agiter la main,
  ]
  bow: [
    merci, remercier, remerciement, reconnaissant, gratitude, révérence, incliner, agenouiller,
    prosterner,
  ]
  'yes': [
    oui, ouais, d'accord, ok, acquiescer, accepter, consentir, hocher la tête, '(.) bien sûr',
    '(.) très bien (.)', '(.) volontiers|entendu|certainement (.)',
  ]
  'no': [
    '(.) non (.)', '(oh|ah|mais|dire|répondre) non', '(.) non (merci)', refuser, refus, nier,
    interdire, pas question, '(.) jamais (.)', secouer la tête,
  ]
  point: [
    pointer, montrer du doigt, 'montrer (* du doigt)', 'montrer (* * du doigt)', désigner, indiquer,
    là bas, '-pointe',
  ]
  shrug: [
    peut être, qui sait, aucune idée, '(ne) savoir pas', perplexe, confus, incertain, pas sûr,
    tant pis, hausser les épaules, '-(il|elle|on|ne|qui|cela|ça) peut être',
  ]
  think: [
    penser, pensée, pensif, réfléchir, songer, idée, imaginer, souvenir, rappeler, supposer,
    décider, deviner, méditer, hum, '(se|me|te) demander', '(se|me|te) rendre compte',
    '(s est) demander', '(je|tu) =crois', '=croyait (que)',
  ]
  look: [
    regarder, regard, voir, '=vu', '=vit', '=virent', apercevoir, observer, contempler, examiner,
    remarquer, chercher, rechercher, recherche, fouiller, guetter, épier, scruter,
    'coup d''œil|oeil', '-(il|elle|qui) =vit (dans|avec|à|au|en|seul)', '-voyons (.)', inspecter,
  ]
  listen: [écouter, entendre, 'tendre|dresser l''oreille', '-(bien) entendu']
  shout: [
    crier, cri, hurler, hurlement, écrier, exclamer, appeler, acclamer, hourra, brailler,
    '-(s|m|t) appeler', '-appeler (cela|ça)', '-(vous vous) appeler',
  ]
  sing: [
    chanter, chant, chanson, chanteur, chanteuse, chantonner, fredonner, mélodie, berceuse, chorale,
    chœur,
  ]
  laugh: [
    rire, '=rit', '=ri', '=rient', '=riant', rigoler, ricaner, glousser, pouffer, blague,
    plaisanter, plaisanterie, drôle, rigolo, amusant, moquer, taquiner, ha ha, haha,
    '-(un|une) drôle (de|d)',
  ]
  cry: [pleurer, pleurs, larme, sangloter, sanglot, gémir, pleurnicher, lamenter, geindre]
  eat: [
    manger, dévorer, croquer, mordre, grignoter, mâcher, ronger, avaler, engloutir, goûter,
    déguster, régaler, brouter, paître, picorer, nourrir, nourriture, aliment, repas, dîner, diner,
    déjeuner, petit déjeuner, souper, festin, pique nique, faim, affamé, appétit, miam,
  ]
  sleep: [
    dormir, '=dort', endormir, endormi, rendormir, sommeil, sieste, somnoler, assoupir, ronfler,
    bâiller, fatigué, fatiguer, rêver, rêve, '(se|me|te|aller) coucher', '(au) lit',
    '-(soleil se) coucher',
  ]
  run: [
    courir, '=court (vers|après|vite|chez|dans|jusqu|à|et)', '(il|elle|qui|on) =court', course,
    accourir, précipiter, dépêcher, hâter, galoper, trotter, filer, foncer, détaler, fuir, enfuir,
    fuite, poursuivre, pourchasser, chasser, '(se|s) sauver',
    '-=court|courts|courte|courtes|cours|cour', '-(les|des|ses) =courses', '-fille',
    '-=file|fil|fils|foncé|foncée',
  ]
  walk: [
    marcher, '=marche', promener, promenade, balader, flâner, errer, ramper, boiter, dandiner,
    faufiler, à pied, '(un|quelques|grands|petits|ses) =pas', pointe des pieds,
    '-(le|au|du|un|ce) =marché', '-(les|des) =marches', '-(ça|cela) marcher',
  ]
  jump: [sauter, saut, sautiller, bondir, bond, rebondir, gambader]
  fly: [
    voler, envoler, envol, survoler, voleter, voltiger, planer, battre des ailes,
    '-voler (le|la|les|un|une|mon|ma|mes|son|sa|ses|ton|ta|tes|leur|notre|votre|du|des|l)',
    '-volant', '-volet',
  ]
  fall: [
    tomber, retomber, chute, chuter, trébucher, dégringoler, effondrer, écrouler, basculer,
    culbuter, '-tomber (malade|amoureux|amoureuse|bien)', '-(nuit|soir) tomber',
    '-(la|une|sa) =tombe',
  ]
  big: [
    grand, grande, gros, grosse, énorme, immense, géant, gigantesque, vaste, colossal,
    '-grand (mère|père|parent|parents|maman|papa|chose|mères|frère|sœur|soeur|joie|surprise|peur|faim)',
  ]
  small: [
    petit, petite, minuscule, nain, riquiqui, '-petit (fils|à petit|matin)', '-(petit à) petit',
  ]
  happy: [
    heureux, heureuse, content, contente, joyeux, joyeuse, joyeusement, joie, bonheur, ravi, ravie,
    enchanté, gai, gaiement, sourire, souriant, '=sourit', réjouir, excité, amuser, fêter, célébrer,
    youpi, '-=souris',
  ]
  sad: [
    triste, tristement, tristesse, malheureux, malheureuse, chagrin, désolé, désolée, hélas,
    soupirer, soupir, désespoir, désespéré, déçu, déçue, déception, misérable, 'sentir seul|seule',
    regretter, excuser,
  ]
  angry: [
    colère, fâcher, fâché, furieux, furieuse, fureur, rage, enragé, énerver, agacer, irriter, vexé,
    indigné, mécontent, gronder, disputer, dispute, querelle, quereller, bouder, râler, grincheux,
    ronchonner, froncer les sourcils, rouspéter, grommeler,
  ]
  afraid: [
    peur, peureux, apeuré, effrayer, effrayé, effrayant, effroi, frayeur, craindre, crainte,
    terreur, terrifier, terrifié, trembler, frissonner, panique, paniquer, inquiet, inquiète,
    inquiéter, inquiétude, anxieux, nerveux, horreur, horrifié, timide,
  ]
  surprised: [
    surprise, surpris, surprendre, étonner, étonné, étonnement, stupéfait, ébahi, émerveillé,
    choqué, sursauter, soudain, soudainement, 'tout à|d coup', tout d'un coup, waouh,
  ]
  bird: [
    oiseau, oisillon, moineau, corbeau, corneille, aigle, faucon, épervier, hibou,
    '(la|une) chouette', pigeon, colombe, rouge gorge, alouette, rossignol, merle, pie, perroquet,
    paon, cygne, oie, canard, cane, caneton, poule, poulet, coq, poussin, dinde, dindon, cigogne,
    héron, mouette, pingouin, autruche, vautour, hirondelle, pintade, aile, bec, plume, nid,
    gazouiller, pépier, caqueter,
  ]
  speak: [
    dire, '=dit', '=dis', parler, raconter, demander, répondre, réponse, répliquer, chuchoter,
    murmurer, marmonner, bégayer, expliquer, déclarer, annoncer, bavarder, discuter, discours,
    conversation, réciter, '-(vouloir) dire', '-(est à) dire', '-(on) =dirait', promettre, prévenir,
    avertir, '=fait|fit (")',
  ]
  give: [
    donner, offrir, cadeau, prêter, partager, distribuer, 'tendre (le|la|les|un|une|son|sa)',
    '(lui|leur|me) tendre|rendre|remettre', '-donner (un|des coup|coups)',
    '-donner (naissance|raison|sur)', '-(étant) donné', '-prêt', '-=prête|prêtes|prêts', redonner,
  ]
  take: [
    prendre, '=pris', '=prit', saisir, attraper, agripper, emparer, arracher, ramasser, cueillir,
    récolter, dérober, emporter,
    'voler (le|la|les|un|une|mon|ma|mes|son|sa|ses|ton|ta|tes|leur|notre|votre|du|des|l)',
    '-prendre (soin|garde|peur|fin|feu|place|part)',
    '-prendre (le|la|un|une|son|sa|du temps|bain|douche|train|bus|route|chemin|décision|parole|fuite)',
    emmener,
  ]
  come: [
    venir, '=viens', revenir, arriver, approcher, rapprocher, '-venir (de|d)',
    '-(nuit|soir|jour|matin|hiver|moment|temps) venir|arriver', '-arriver (pas|à)',
    '-(il|lui|qui est|t) =arrivé',
  ]
  stop: [
    arrêter, stop, stopper, halte, cesser, immobiliser, '(.) attends|attendez', '(.) assez (.)',
    ça suffit, '-(sans) =cesse',
  ]
  hide: [cacher, cachette, dissimuler, tapir, accroupir, déguiser, '-tapis']
  proud: [
    fier, fière, fièrement, fierté, orgueil, orgueilleux, vanter, vantard, vaniteux, pavaner,
    triomphe, triomphant, '-(se|me|te) fier',
  ]
  drink: [
    boire, '=bu', '=boit', '=buvait', siroter, laper, gorgée, boisson, soif, assoiffé, désaltérer,
    abreuver, '-=bois|but', '(je|tu) =bois', '(il|elle|et) =but',
  ]
  love: [
    aimer, amour, amoureux, amoureuse, adorer, embrasser, baiser, bisou, câlin, câliner, enlacer,
    blottir, chéri, chérie, tendresse, tendrement, 'serrer (dans ses bras)',
    'tomber amoureux|amoureuse', '-=aimerais|aimerait|aimerions',
  ]
  beg: [supplier, implorer, prier, mendier, pitié, 's''il te|vous plaît|plait']
  sun: [soleil, ensoleillé, aube, aurore]
  wind: [
    vent, venteux, brise, rafale, bourrasque, tempête, orage, ouragan, tornade, tourbillon,
    souffler, '-(se|il|elle) brise', '-vente',
  ]
  tree: [
    arbre, arbuste, forêt, '(le|les|un|du|des|au) =bois', jungle, verger, bosquet, chêne, pin,
    sapin, saule, bouleau, hêtre, pommier, palmier, manguier, baobab, branche, buisson, fourré,
  ]
  beast: [
    animal, '(la|une|les|des|cette) bête', fauve, lion, lionne, tigre, léopard, panthère, loup,
    louve, renard, chacal, hyène, sanglier, chien, chienne, chiot, ours, ourson, crocodile, dragon,
    dinosaure, monstre, ogre, rugir, rugissement, grogner, griffe, croc,
  ]
  water: [
    eau, rivière, fleuve, ruisseau, lac, étang, mare, flaque, mer, océan, cascade, fontaine, pluie,
    pleuvoir, '=pleut', inondation, '(la|une|les|des) vague', nager, éclabousser, baigner, arroser,
  ]
  hit: [
    frapper, battre, taper, cogner, heurter, gifler, gifle, fouetter, attaquer, combattre, combat,
    bagarre, lutter, marteler, écraser, 'coup (de poing|pied|bâton|patte|marteau|corne)',
    '-(cœur|coeur) battre',
  ]
