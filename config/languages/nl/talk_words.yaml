# The Dutch words of each label in a talk, model-written; docs/formats.md explains the entries.
# Left and right are the audience's, so the speaker's own left is `right`.
format: 1
language: nl
labels:
  wave: [hallo, hoi, goedemorgen, goedemiddag, goedenavond, tot ziens]
  thank: [bedankt, bedanken, danken, 'dank je|u|jullie', dankjewel, dankuwel, dankbaar]
  'yes': [ja, jazeker, '(.) natuurlijk|precies|inderdaad (.)']
  'no': [nee, absoluut niet, '(alstublieft|alsjeblieft) niet', verboden]
  shrug: [misschien, wie weet, geen idee, weten niet, 'weten * niet']
  think: [nadenken, idee, afvragen, 'stel je|u (voor)', 'stelt u zich (voor)']
  listen: [luisteren]
  big: [enorm, reusachtig, gigantisch, '=grootste']
  small: [piepklein, minuscuul, '=kleinste']
  happy: [blij, verheugd, genoegen, veel plezier, 'fijn|leuk (dat|om)']
  proud: [trots]
  speak: [uitleggen, vertellen, bijvoorbeeld]
  come: ['kom|komt (dichterbij|binnen)', 'kom|komt (* dichterbij|binnen)']
  stop: ['(.) stop', '(.) =wacht']
  me: ['=ik (ben|heet|heb|kan|zal|werk)', '=mijn (naam)', mezelf, mijzelf]
  you: ['=u', '=jullie', '=jij', '=jou']
  all_of_you: [
    iedereen, 'jullie|u|wij|ons allemaal|allen', 'velen van u|jullie', dames en heren,
    '(.) allemaal (.)',
  ]
  welcome: [welkom, verwelkomen]
  left: [
    '=links', linksaf, '(uw|je|jullie|de) linkerkant|linkerhand|linkerzijde',
    '=rechts (van|naast mij|me)', '(mijn) rechterkant|rechterhand', '-=links (van|naast mij|me)',
  ]
  right: [
    '=rechts', rechtsaf, '(uw|je|jullie|de) rechterkant|rechterhand|rechterzijde',
    '=links (van|naast mij|me)', '(mijn) linkerkant|linkerhand', '-=rechts (van|naast mij|me)',
  ]
  above: [
    'boven (mij|me|ons|u|jullie)', '(naar|hier|daar) boven', hierboven, daarboven, omhoog, plafond,
  ]
  behind: ['achter (mij|me|ons)', hierachter]
  first: [
    ten eerste, allereerst, '(.) =eerst',
    '(het|de|ons|onze) =eerste (punt|stap|vraag|reden|project)',
  ]
  second: [ten tweede, '(het|de|ons|onze) =tweede (punt|stap|vraag|reden|project)']
  third: [ten derde, '(het|de|ons|onze) =derde (punt|stap|vraag|reden|project)']
  more: [
    '=meer (dan)', '(veel|steeds|nog) =meer', stijgen, groeien, toenemen, verdubbelen,
    '=hoger|groter',
  ]
  less: ['=minder', dalen, afnemen, verminderen, halveren, '=lager', '-=dal']
  on_the_one_hand: [enerzijds, '(aan de) ene kant']
  on_the_other_hand: [anderzijds, '(aan de) andere kant', daarentegen]
  important: [belangrijk, essentieel, cruciaal, vooral, let op]
  question: >-
    (een|de|die|deze|uw|voor|nog|er|goede) vraag|vragen, (.) wat|wie|hoe|wanneer|welke|waarheen,
    (.) =kun|=kan|=wil|=heb|=ben|=mag|=zullen|=is (*)
  follow_me: [
    'volg|volgt (mij|me)', 'volg|volgt (u mij|me)', '(mij|me) volgen', meekomen, meelopen,
    deze kant op,
  ]
  hush: [sst, ssst, stilte, '(wees|even|graag) stil', '(.) stil (.)', zachtjes]
