# The Dutch words for animals, people, everyday things and the senses, model-written.
# ../en/story_words.yaml explains the entries.
format: 1
language: nl
labels:
  lion: leeuw, leeuwin, tijger, luipaard, panter, cheeta, brullen
  beast: beest, everzwijn, draak, dinosaurus, monster, trol, grommen, klauw, roofdier, wilde dieren
  crocodile: krokodil, alligator, haai, nijlpaard, kaken
  bird: >-
    vogel, vogeltje, mus, kraai, raaf, arend, adelaar, valk, havik, duif, roodborstje, vink,
    leeuwerik, nachtegaal, merel, ekster, koekoek, papegaai, pauw, zwaan, ooievaar, reiger, meeuw,
    struisvogel, gier, specht, zwaluw, vleugel, snavel, veer, veren, nest, tjilpen, kraaien,
    -=ver|=verder
  chicken: kip, haan, kuiken, kuikentje, kalkoen, kakelen, pikken, kukeleku, (de|een) =hen
  duck: gans, eend, eendje, snateren, kwak, pinguïn
  owl: uil, oehoe
  dog: hond, hondje, puppy, pup, blaffen, woef, waf
  cat: kat, katje, poes, poesje, kater, miauw, miauwen
  elephant: olifant, olifantje, slurf, mammoet
  monkey: aap, aapje, gorilla, chimpansee, baviaan
  snake: slang, cobra, python, worm, rups, paling, sissen, kronkelen
  frog: kikker, kikkervisje, kwaken
  fish: vis, visje, goudvis, dolfijn, walvis, zalm
  rabbit: konijn, konijntje, haas, haasje
  mouse: muis, muisje, rat, eekhoorn, hamster
  cow: koe, stier, os, kalf, vee, buffel, geit, bok, neushoorn, hoorn, loeien
  horse: paard, pony, zebra, veulen, eenhoorn, galopperen, draven, hinniken
  butterfly: vlinder, mot, libel
  insect: insect, (de|een|kleine) =bij, =bijen, hommel, wesp, mug, (een|de) =vlieg, zoemen
  spider: >-
    =spin, (de) =spinnen, mier, krab, kever, kreeft, schorpioen, lieveheersbeestje, duizendpoot
  tortoise: schildpad, slak
  giraffe: giraf, giraffe, lange nek
  baby: baby, baby'tje, wieg, geboren
  child: kind, kindje, peuter, kleuter, kleinkind, jongetje, (een|klein) meisje, (een|kleine) jongen
  king: koning, koningin, prins, prinses, keizer, kroon, troon, opperhoofd
  old: oude man|vrouw|dame|mensen, oma, opa, grootmoeder, grootvader, grootouders, wandelstok
  hero: held, heldin, superheld, dapper, moedig, moed
  robot: robot, machine, mechanisch
  ghost: spook, spoken, geest
  magic: toveren, betoveren, tovenaar, toverstaf, magie, magisch, heks, fee, abracadabra
  house: >-
    huis, huisje, thuis, hut, dak, tent, kasteel, paleis, schuur, stal, appartement,
    (een|het) gebouw
  box: doos, doosje, kist, pakje, pakket, kubus
  ball: bal, basketbal, tennis, jongleren
  hat: hoed, hoedje, pet, muts, helm
  dress: aankleden, aantrekken, aandoen, jurk, kleren, kleding, jas, hemd, trui, uniform
  phone: telefoon, telefoneren, opbellen, mobieltje, bellen (naar|met|de|je|me)
  camera: camera, foto, fotograferen, fotograaf, filmen, -=film
  computer: >-
    computer, laptop, toetsenbord, typen, internet, e mail, software, programmeren, algoritme,
    digitaal, downloaden, -=type
  money: >-
    geld, betalen, kopen, munt, euro, =duur|=dure, rijk, portemonnee, winkelen, belasting, inkomen,
    economie, rijkdom, -=geldt|=gold
  drum: trommel, trommelen, trom, drummen
  music: muziek, muzikant, (een|de) fluit, viool, orkest, concert
  bell: >-
    =bel, deurbel, aanbellen, rinkelen, luiden, -=luid|=luide
  airplane: vliegtuig, piloot, vliegveld, helikopter
  rocket: raket, ruimteschip, astronaut
  train: trein, locomotief, spoorweg
  flower: bloem, bloempje, bloesem, bloeien, roos, tulp, zonnebloem, boeket
  tree: >-
    boom, boompje, bos, woud, oerwoud, jungle, boomgaard, eik, spar, dennenboom, wilg, berk, beuk,
    appelboom, tak, bosje
  smell: ruiken, geur, geuren, snuffelen, snuiven, parfum
  delicious: lekker, lekkere, heerlijk, smakelijk, sappig, mmm, jammie
  hungry: honger, hongerig, eetlust, verhongeren, uitgehongerd, hongersnood
  hurt: pijn, pijnlijk, au, auw, gewond, wond, bezeren, bloeden, kreunen, lijden, kramp
  sick: ziek, zieke, ziekte, koorts, griep, verkouden, misselijk, virus
  sneeze: niezen, hatsjoe, hatsjie
  breathe: ademen, adem, ademhalen, inademen, uitademen, hijgen
  blow: blazen, opblazen, uitblazen, fluiten
  loud: >-
    =luid|=luide, lawaai, herrie, kabaal, toeteren, sirene
  hot: >-
    (is|was|te|erg|zo|heel) =heet, =hete, hitte, zweten, zweet, (te|erg|zo|heel) warm
  cold: koud, koude, kou, vriezen, bevroren, ijskoud, winter, brr, rillen, bibberen, koelkast
  strong: sterk, sterke, kracht, krachtig, spier, machtig, inspanning, versterken
  heart: hart, hartje, hartslag, hart kloppen|bonzen
  wolf: wolf, vos, jakhals, hyena
  bear: beer, panda
  pig: varken, biggetje, zwijn, wrattenzwijn
  deer: hert, ree, rendier, eland, antilope, gazelle
  donkey: ezel, muildier
  camel: kameel, dromedaris
