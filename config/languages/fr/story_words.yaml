# The French words for feelings, social phrases and the mind, model-written.
# ../en/story_words.yaml explains the entries.
format: 1
language: fr
labels:
  wave: >-
    bonjour, bonsoir, salut, coucou, saluer, salutation, au revoir, adieu, bienvenue, à bientôt,
    (.) bonne nuit, faire signe, faire un signe, agiter la main
  bow: révérence, incliner, agenouiller, prosterner, majesté
  thank: merci, remercier, remerciement, reconnaissant, gratitude
  'yes': >-
    oui, ouais, d'accord, ok, acquiescer, accepter, consentir, hocher la tête, (.) bien sûr,
    (.) très bien (.), (.) volontiers|entendu|certainement (.), (.) exactement (.), confirmer,
    moi aussi (.)
  'no': >-
    (.) non (.), (oh|ah|mais|dire|répondre) non, (.) non (merci), refuser, refus, nier, interdire,
    pas question, (.) jamais (.), secouer la tête, impossible, interdit,
    pas besoin|question|possible|vrai, (ce) n est pas, (tu) ne =peux|=dois pas, éviter, illégal,
    inacceptable, =ne (peut|peux|pouvait|pouvaient|veut|veux|voulait), jamais, (.) personne (ne|n)
  point: >-
    pointer, montrer du doigt, montrer (* du doigt), montrer (* * du doigt), désigner, indiquer,
    là bas, (.) le|la|les voilà, par là (.), -pointe
  shrug: >-
    peut être, qui sait, aucune idée, (ne) savoir pas, perplexe, confus, incertain, pas sûr,
    hausser les épaules, (.) pourquoi (.), (ne) comprendre pas, mystère, (.) pourquoi,
    probablement, douter, inconnu, hasard, -(il|elle|on|ne|qui|cela|ça) peut être
  think: >-
    penser, pensée, pensif, réfléchir, songer, imaginer, souvenir, rappeler, supposer, deviner,
    méditer, hum, (se|me|te) demander, (s est) demander, (je|tu) =crois, =croyait (que), curieux,
    devinette, cerveau, (nous nous) demander, (vous vous) demander, mémoire, intelligence,
    connaissance, théorie
  idea: >-
    idée, (se|me|te) rendre compte, eurêka, inventer, invention, intelligent, malin, rusé,
    (un|bon) plan, solution, créatif, suggérer, suggestion, innovation
  forget: oublier, oubli, oups, erreur, (se|me|te|est) tromper, par accident
  wish: >-
    souhaiter, souhait, vœu, voeu, espérer, espoir, prier, prière, bonne chance, si seulement,
    -(vous|te|en) prier
  look: >-
    regarder, regard, voir, =vu, =vit, =virent, apercevoir, observer, contempler, remarquer,
    guetter, épier, scruter, coup d'œil|oeil, -(il|elle|qui) =vit (dans|avec|à|au|en|seul),
    -voyons (.)
  listen: écouter, entendre, tendre|dresser l'oreille, -(bien) entendu
  speak: >-
    dire, =dit, =dis, parler, raconter, demander, répondre, réponse, répliquer, marmonner, bégayer,
    expliquer, déclarer, annoncer, bavarder, discuter, discours, conversation, réciter,
    =fait|=fit ("), décrire, mentionner, communiquer, débat, -(vouloir) dire, -(est à) dire,
    -(on) =dirait
  whisper: chuchoter, murmurer, murmure, secret, en cachette, à voix basse
  shout: >-
    crier, cri, hurler, hurlement, écrier, exclamer, appeler, brailler, -(s|m|t) appeler,
    -appeler (cela|ça), -(vous vous) appeler
  sing: >-
    chanter, chant, chanson, chanteur, chanteuse, chantonner, fredonner, mélodie, berceuse, chorale
  laugh: >-
    rire, =rit, =ri, =rient, =riant, rigoler, ricaner, glousser, pouffer, blague, plaisanter,
    plaisanterie, drôle, rigolo, amusant, moquer, taquiner, ha ha, haha, chatouiller, clown, hihi,
    -(un|une) drôle (de|d)
  cry: pleurer, pleurs, larme, sangloter, sanglot, gémir, pleurnicher, lamenter, geindre
  happy: >-
    heureux, heureuse, content, contente, joyeux, joyeuse, joyeusement, joie, bonheur, ravi, ravie,
    enchanté, gai, gaiement, =sourit, réjouir, amuser, plaisir, satisfait, chanceux,
    jouer (ensemble|dehors), -=souris
  excited: excité, excitant, enthousiaste, avoir hâte, youpi, passionnant, aventure
  win: >-
    gagner, gagnant, victoire, vainqueur, vaincre, champion, triomphe, triomphant, hourra, acclamer,
    fêter, célébrer, fête, médaille, féliciter, félicitations, succès, réussi (.),
    -gagner (de l argent), -gagner (sa vie)
  sad: >-
    triste, tristement, tristesse, malheureux, malheureuse, chagrin, hélas, soupirer, soupir,
    désespoir, désespéré, déçu, déçue, déception, misérable, sentir seul|seule, mourir,
    malheureusement, dommage, (me|lui|nous) manquer, sans espoir
  angry: >-
    colère, fâcher, fâché, furieux, furieuse, fureur, rage, enragé, énerver, agacer, irriter, vexé,
    indigné, mécontent, disputer, dispute, querelle, quereller, bouder, râler, grincheux,
    ronchonner, froncer les sourcils, rouspéter, grommeler, détester, plaindre, injuste, jaloux,
    stupide, idiot
  afraid: >-
    peur, peureux, apeuré, effrayer, effrayé, effrayant, effroi, frayeur, craindre, crainte,
    terreur, terrifier, terrifié, trembler, panique, paniquer, horreur, horrifié
  worried: >-
    inquiet, inquiète, inquiéter, inquiétude, anxieux, nerveux, souci, soucieux, oh non, oh là là,
    (un|le|gros) problème, stress, crise, (très) difficile
  surprised: >-
    surprise, surpris, surprendre, étonner, étonné, étonnement, stupéfait, ébahi, émerveillé,
    choqué, sursauter, soudain, soudainement, tout à|d coup, tout d'un coup, waouh, miracle,
    mon dieu, extraordinaire
  shy: timide, timidement, honte, honteux, gêné, embarrassé, rougir
  bored: ennuyer, ennuyeux, ennui (.), marre
  disgust: >-
    beurk, pouah, dégoûtant, dégoût, sale, saleté, puer, puant, pourri, boueux, sentir mauvais,
    ordure, déchet, laid, pollution, -=pu|=puis|=pus
  relief: soulagé, soulagement, ouf, enfin, heureusement, sain et sauf, en sécurité, confortable
  proud: >-
    fier, fière, fièrement, fierté, orgueil, orgueilleux, vanter, vantard, vaniteux, pavaner,
    célèbre, -(se|me|te) fier
  love: >-
    aimer, amour, amoureux, amoureuse, adorer, chéri, chérie, tendresse, tendrement,
    tomber amoureux|amoureuse, préféré, épouser, mariage, compassion, prendre soin,
    -=aimerais|=aimerait|=aimerions
  hug: câlin, câliner, enlacer, blottir, serrer (dans ses bras), étreindre, dans @own bras
  kiss: embrasser, baiser, bisou, bise
  beg: supplier, implorer, mendier, pitié
  please: s'il te|vous plaît|plait, (.) puis je, poliment, (vous|t) en prie
  sorry: désolé, désolée, regretter, excuser, excuse, pardon, pardonner
  wait: >-
    attendre, (.) attends|attendez, patienter, patience, patiemment, (.) un instant|moment (.),
    (.) pas encore (.), retarder
  stop: >-
    arrêter, stop, stopper, halte, cesser, immobiliser, (.) assez (.), ça suffit, empêcher,
    interrompre, bloquer, obstacle, -(sans) =cesse
  go: >-
    partir, repartir, (s|m|t) en aller, allons|vas|allez y, va t en, quitter, voyager, voyage,
    en route, aller (à|au|chez|vers), rendre visite, visiter, -(à) partir,
    -=part|=parts|=partie|=parties
  come: >-
    venir, =viens, rapprocher, inviter, -venir (de|d),
    -(nuit|soir|jour|matin|hiver|moment|temps) venir|arriver, -arriver (pas|à),
    -(il|lui|qui est|t) =arrivé
  meet: rencontrer, rencontre, ami, amie, amitié, amical, copain, copine, serrer la main
  good: >-
    bravo, bien joué, bon travail, très bon, génial, super, excellent, parfait, formidable,
    fantastique, (si|très|trop) beau|belle, (le|la) meilleur, bonne idée, utile, efficace,
    impressionnant, (très|si) beau|belle
  bad: >-
    mauvais, méchant, pire, terrible, horrible, affreux, cruel, égoïste, catastrophe, échouer,
    dégât, menteur, tricher, injustice
  careful: >-
    attention, prudent, prudemment, danger, dangereux, avertir, prévenir, méfier, prendre garde,
    venimeux, risque, fragile, mortel
  help: >-
    au secours, à l aide, =aide|=aidez moi|nous, (de|demander de) l aide, sauver, secourir, urgence,
    coincé
  give: >-
    donner, offrir, cadeau, prêter, tendre (le|la|les|un|une|son|sa),
    (lui|leur|me) tendre|rendre|remettre, redonner, nourrir, apporter, servir (le|la|un|une|du),
    vendre, récompense, fournir, -donner (un|des coup|coups), -donner (naissance|raison|sur),
    -(étant) donné, -prêt, -=prête|=prêtes|=prêts
  take: >-
    prendre, =pris, =prit, emporter, emmener, recevoir,
    -prendre (soin|garde|peur|fin|feu|place|part),
    -prendre (le|la|un|une|son|sa|du temps|bain|douche|train|bus|route|chemin|décision|parole|fuite)
  hide: cacher, cachette, dissimuler, tapir, accroupir, déguiser, -tapis
  tired: fatigué, fatiguer, fatigue, bâiller, épuisé, paresseux, avoir sommeil
  sleep: >-
    dormir, =dort, endormir, endormi, rendormir, sommeil, sieste, somnoler, assoupir, ronfler,
    rêver, rêve, (se|me|te|aller) coucher, (au) lit, (se|me|te) reposer, oreiller, évanouir,
    -(soleil se) coucher
