# The Italian words of each label in a talk, model-written; docs/formats.md explains the entries.
# Left and right are the audience's, so the speaker's own left is `right`.
format: 1
language: it
labels:
  wave: [ciao, salve, buongiorno, buonasera, arrivederci, a presto]
  thank: [
    '=grazie', ringraziare, grato, '-(.) grazie (al|alla|ai|alle|all)',
    '-(è|possibile) grazie (a|al|alla)',
  ]
  'yes': ['=sì', '(.) certo|esatto|certamente (.)', '(.) d''accordo']
  'no': ['=no', '(favore .) non', '(favore) non', '(prega di) non', vietato]
  shrug: [forse, chissà, 'non sapere|so', 'non lo sapere|so']
  think: ['=pensate|pensiamo|pensare', immaginare, idea, '(vi|mi) chiedere']
  listen: ['=ascoltate|ascoltiamo|ascolta']
  big: [enorme, immenso, gigantesco]
  small: [minuscolo, piccolissimo]
  happy: [felice, contento, contenta, lieto, lieta, '(un) piacere', buon divertimento]
  proud: [orgoglio, orgoglioso, orgogliosa, '=fiero|fieri']
  speak: [spiegare, '(vi) presentare|parlare|mostrare|raccontare', 'per|ad esempio']
  come: [avvicinatevi, '=entrate (.)', '(.) avanti (.)']
  stop: [stop, alt, fermatevi, '=aspettate']
  me: ['=io', '=mi (chiamo)', '=mio (nome)', '(di|per|a) =me']
  you: ['=voi', '=tu', '(per|a) =te']
  all_of_you: >-
    =tutti|tutte voi|noi, voi|noi =tutti|tutte, (a) =tutti|tutte (.), molti|ognuno|ciascuno di voi,
    signore e signori, (la) gente, (le) persone
  welcome: [benvenuto, benvenuta, benvenuti, benvenute]
  left: ['(a|vostra|tua|sua|sulla|alla|verso) =sinistra', '(lato) =sinistro', '(mia) =destra']
  right: ['(a|vostra|tua|sua|sulla|alla|verso) =destra', '(lato) =destro', '(mia) =sinistra']
  above: ['sopra (di me|noi|voi)', '(di|qui) sopra', lassù, in alto, soffitto]
  behind: ['dietro (di me|noi)', 'dietro (a me|noi)', '(alle mie|nostre) spalle']
  first: [
    '(.) =primo (.)', innanzitutto, prima di tutto, per prima cosa, '(in) primo luogo',
    '(il|la|nostro) =primo|prima (punto|passo|domanda|motivo|progetto)',
  ]
  second: [
    '(.) =secondo (.)', '(in) secondo luogo',
    '(il|la|nostro) =secondo|seconda (punto|passo|domanda|motivo|progetto)',
  ]
  third: [
    '(.) =terzo (.)', '(in) terzo luogo',
    '(il|la|nostro) =terzo|terza (punto|passo|domanda|motivo|progetto)',
  ]
  more: ['(di|molto|sempre|ancora) =più', '=più (di)', aumentare, aumento, crescere, raddoppiare]
  less: ['=meno', diminuire, ridurre, calare, '-(o|a) =meno', '-=meno (male)']
  on_the_one_hand: ['(da) un lato', '(da) una parte']
  on_the_other_hand: >-
    (d|dall) altra parte, (d|dall) altro lato|canto, (dall) altro|altra (.), (l) =altro|=altra,
    (*) o|oppure (* .)
  important: [importante, essenziale, fondamentale, cruciale, soprattutto, '(.) attenzione']
  question: >-
    =domanda|domande, (.) cosa|chi|come|quando|quale|quanto|che,
    (.) =puoi|=posso|=vuoi|=hai|=sei|=possiamo|=sai (*)
  follow_me: [
    seguitemi, seguimi, seguirmi, '(mi) segua|seguano', venite con me, da questa parte,
    '(.) andiamo (.)',
  ]
  hush: [silenzio, '=zitti|zitto', sst, shh, sottovoce, '(a) bassa voce']
