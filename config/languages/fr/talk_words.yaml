# The French words of each label in a talk, model-written; docs/formats.md explains the entries.
# Left and right are the audience's, so the speaker's own left is `right`.
format: 1
language: fr
labels:
  wave: [bonjour, bonsoir, '(.) salut', au revoir, à bientôt]
  thank: [merci, remercier, reconnaissant, '-merci (de ne)']
  'yes': [oui, '(.) d''accord', '(.) bien sûr (.)', '(.) exactement|absolument (.)']
  'no': ['(.) non (.)', pas du tout, interdit, '(merci|prière de) ne pas', '(veuillez) ne pas']
  shrug: [
    peut être, qui sait, aucune idée, '(ne) savoir pas', '-(il|elle|on|ne|qui|cela|ça) peut être',
  ]
  think: [réfléchir, imaginer, idée, '(vous vous) demander', '(je me) demander']
  listen: ['=écoutez|écoutons']
  big: [énorme, immense, gigantesque]
  small: [minuscule, 'tout petit|petite']
  happy: [heureux, heureuse, ravi, ravie, '(un|le|quel) plaisir', félicitations]
  proud: [fier, fière, fierté, '-(se|me|te|vous) fier']
  speak: [expliquer, '(vous) présenter|parler|montrer', par exemple]
  come: ['=approchez', '=entrez']
  stop: [stop, '=arrêtez', '=attendez']
  me: ['=je (suis|m|peux|vais|travaille)', '=mon (nom|rôle)', moi même, '(est|de|pour) =moi']
  you: ['=vous (pouvez|êtes|avez|allez|voyez|verrez)', '(pour|à|et) =vous (.)', '=vous même']
  all_of_you: [
    'vous|nous tous|toutes', '(à) tous|toutes (.)', '(à) toutes et', tout le monde,
    'chacun|chacune|beaucoup d''entre vous', mesdames et messieurs,
    '(bonjour|bonsoir|bienvenue|merci à) tous|toutes',
  ]
  welcome: [bienvenue, bienvenu, '(vous) accueillir']
  left: ['(à|votre|ta) gauche', '(sur|vers la) gauche', '(côté) gauche', '(ma) =droite']
  right: ['(à|votre|ta) =droite', '(sur|vers la) =droite', '(côté) =droit', '(ma) gauche']
  above: ['au dessus (de moi|nous|vous|nos|vos)', là haut, en haut, '(à l) étage', plafond]
  behind: ['derrière (moi|nous)']
  first: [
    premièrement, d'abord, en premier,
    '(le|la|notre) premier|première (point|étape|question|raison|projet)',
  ]
  second: [
    deuxièmement, 'en second|deuxième',
    '(le|la|notre) deuxième|second|seconde (point|étape|question|raison|projet)',
  ]
  third: [
    troisièmement, en troisième, '(le|la|notre) troisième (point|étape|question|raison|projet)',
  ]
  more: [
    davantage, '=plus (de|d|que)', '(beaucoup|encore|toujours) =plus', augmenter, croître, doubler,
    hausse, '-(non|en|de) =plus', '-=double',
  ]
  less: ['=moins', diminuer, réduire, baisser, baisse, '-(au|du|à|ou) =moins']
  on_the_one_hand: ['(d) une part', '(d) un côté']
  on_the_other_hand: [
    '(d) autre part', '(d un) autre côté', '(de l) autre (.)', en revanche, par contre,
  ]
  important: [important, essentiel, crucial, surtout, avant tout, '(.) attention', '-importer']
  question: >-
    question, (.) que|qui|comment|quand|quel|quelle|combien|quoi, (.) est ce, (.) qu est ce,
    (.) =peux|=veux|=as|=es|=pouvez|=voulez|=avez tu|vous, -(pas|est) question
  follow_me: ['=suivez|suis (moi)', '(me|nous) suivre', venez avec moi, 'par ici (.)', allons y]
  hush: [chut, silence, '(parler) doucement|bas', taisez vous]
