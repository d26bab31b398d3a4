# The German words of each label in a talk, model-written; docs/formats.md explains the entries.
# Left and right are the audience's, so the speaker's own left is `right`.
format: 1
language: de
labels:
  wave: [hallo, servus, tschüss, auf wiedersehen, 'guten morgen|tag|abend', grüß gott, bis bald]
  thank: [danke, danken, bedanken, dankeschön, dankbar, '(vielen|besten|herzlichen) dank']
  'yes': ['(.) ja (.)', jawohl, '(.) genau|natürlich|richtig|einverstanden (.)']
  'no': [nein, auf keinen fall, '(bitte) nicht', verboten]
  shrug: [vielleicht, 'wer =weiß', keine ahnung, '=weiß|wissen * nicht', '=weiß|wissen nicht']
  think: [
    nachdenken, überlegen, idee, 'stellen sie sich (vor)', 'stellen sie sich (* vor)',
    'stellt euch (vor)', 'fragen (sie) sich', '(sie) fragen sich',
  ]
  listen: [zuhören, hinhören, '(.) hören|hört (sie|mal)']
  big: [riesig, gewaltig, enorm, '=größte|größten']
  small: [winzig, '=kleinste|kleinsten']
  happy: [freuen, freude, froh, begeistert, 'viel spaß|vergnügen']
  proud: [stolz]
  speak: [erklären, erzählen, zum beispiel]
  come: ['kommen|treten (sie näher|herein|ein)', 'kommt (näher|herein)']
  stop: [stopp, '(.) halt|moment (.)', '(.) warten sie', '(.) wartet']
  me: >-
    =ich (bin|heiße|habe|kann|werde|arbeite), =mein (name), (über|für) =mich, (.) =mein|=meine (*),
    (.) =ich (will|möchte|brauche|mag|war)
  you: [
    '(für|an) =euch|dich', '(können|sehen|haben|dürfen|werden) =sie',
    '=ihr (könnt|seid|habt|dürft|seht)', '=du (kannst|bist|hast)',
  ]
  all_of_you: >-
    sie|ihr|euch|ihnen|wir|uns =alle|allen, viele|jeder|jede|einige von ihnen|euch,
    damen und herren, =alle zusammen, liebe gäste, (die) leute|menschen, jedermann
  welcome: [willkommen, begrüßen]
  left: [
    links, '(ihrer|eurer|deiner|zur) =linken', '(der|die) =linken|linke (seite)', linker hand,
    'rechts (von|neben mir)', '(meiner) =rechten', '-links (von|neben mir)',
    '-(die|den|diese|alle) links (.)',
  ]
  right: [
    rechts, '(ihrer|eurer|deiner|zur) =rechten', '(der|die) =rechten|rechte (seite)', rechter hand,
    'links (von|neben mir)', '(meiner) =linken', '-rechts (von|neben mir)',
  ]
  above: ['über (mir|uns)', '(dort|da|hier|nach|ganz) oben', '(der|die) decke', obergeschoss]
  behind: ['hinter (mir|uns)', '(da|dort) hinten']
  first: [
    erstens, zuerst, zunächst, als erstes,
    '(der|die|das|unser|unsere) =erste|erstes|erster (punkt|schritt|frage|grund|projekt)',
  ]
  second: [
    zweitens, als zweites,
    '(der|die|das|unser|unsere) =zweite|zweites|zweiter (punkt|schritt|frage|grund|projekt)',
  ]
  third: [
    drittens, als drittes,
    '(der|die|das|unser|unsere) =dritte|drittes|dritter (punkt|schritt|frage|grund|projekt)',
  ]
  more: [
    '=mehr', steigen, wachsen, zunehmen, erhöhen, verdoppeln, '=höher|größer',
    '-mehr (oder weniger)', '-einsteigen', '-aussteigen', '-(nicht|nie|nichts) mehr',
  ]
  less: [
    '=weniger', sinken, abnehmen, verringern, senken, halbieren, schrumpfen, '=geringer|niedriger',
    '-(mehr oder) weniger',
  ]
  on_the_one_hand: [einerseits, zum einen, '(auf der) einen seite']
  on_the_other_hand: >-
    andererseits, andrerseits, zum anderen, (auf der) anderen seite, hingegen,
    (.) der|die|das =andere, (.) =andere (*), (*) oder (* .), sonst
  important: >-
    wichtig, entscheidend, wesentlich, vor allem, achtung, beachten, (du|wir|ihr) müssen,
    unbedingt
  question: >-
    (eine|die|diese|ihre|eure|für|noch|gute|es|sie) frage|fragen,
    (.) was|wer|wie|wann|wo|welche|welcher|welches|wohin|woher|wen|wem,
    (.) =kannst|=hast|=bist|=willst|=möchtest|=siehst|=können|=haben|=sind|=ist|=soll|=darf|=kann (*)
  follow_me: [
    'folgen (sie mir)', 'folgen (sie * mir)', 'folgt|folge (mir)', 'folgt (* mir)', '(mir) folgen',
    mitkommen, hier entlang,
  ]
  hush: [pst, psst, scht, '(.) ruhe', '(bitte|sie|seid|sei|ganz) leise|still', lautlos]
