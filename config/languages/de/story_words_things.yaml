# The German words for animals, people, everyday things and the senses, model-written.
# ../en/story_words.yaml explains the entries.
format: 1
language: de
labels:
  lion: löwe, löwin, tiger, leopard, panther, gepard, jaguar
  beast: >-
    drache, dinosaurier, monster, ungeheuer, bestie, troll, knurren, fauchen, kralle, klaue, tatze,
    raubtier, wilde tiere
  crocodile: krokodil, alligator, hai, nilpferd, flusspferd, zuschnappen
  bird: >-
    vogel, vögelchen, vöglein, spatz, sperling, krähe, rabe, adler, falke, habicht, taube,
    rotkehlchen, fink, lerche, nachtigall, amsel, drossel, meise, elster, kuckuck, papagei, pfau,
    schwan, storch, kranich, reiher, möwe, geier, specht, schwalbe, flamingo, flügel, schnabel,
    feder, nest, zwitschern, piepsen, krächzen, krähen
  chicken: huhn, henne, hahn, küken, truthahn, hühnchen, gackern, picken, kikeriki, perlhuhn
  duck: gans, ente, entlein, entchen, schnattern, pinguin
  owl: eule, uhu, kauz
  dog: hund, hündchen, hündin, welpe, bellen, wau, wuff
  cat: katze, kater, kätzchen, miau, miauen, schnurren
  elephant: elefant, rüssel, mammut, stoßzahn
  monkey: affe, äffchen, gorilla, schimpanse, pavian
  snake: >-
    schlange, kobra, python, wurm, regenwurm, raupe, aal, zischen, schlängeln, -schlange (stehen),
    -(in der) schlange
  frog: frosch, kröte, kaulquappe, quaken
  fish: fisch, goldfisch, delfin, wal, forelle, flosse
  rabbit: hase, häschen, kaninchen
  mouse: maus, mäuschen, ratte, eichhörnchen, hamster
  cow: kuh, stier, ochse, kalb, rind, vieh, büffel, ziege, ziegenbock, nashorn, horn, muh
  horse: pferd, pony, zebra, fohlen, einhorn, galoppieren, traben, wiehern
  butterfly: schmetterling, falter, motte, libelle
  insect: insekt, biene, hummel, wespe, mücke, moskito, (eine|die|der|kleine) =fliege, glühwürmchen
  spider: >-
    spinne, ameise, krebs, krabbe, käfer, marienkäfer, skorpion, termite, tausendfüßler, kakerlake
  tortoise: schildkröte, schnecke
  giraffe: giraffe, lang hals
  baby: baby, säugling, neugeborenes, wiege, geboren
  child: >-
    kind, kleinkind, enkel, enkelkind, klein junge|mädchen|bruder|schwester, (ein) junge|mädchen
  king: könig, königin, prinz, prinzessin, kaiser, krone, thron, häuptling
  old: alt mann|frau|dame|leute, großmutter, großvater, großeltern, oma, opa, greis, gehstock
  hero: held, heldin, superheld, mutig, mut, tapfer, furchtlos
  robot: roboter, maschine, mechanisch
  ghost: gespenst, geist, spuk, spuken
  magic: >-
    zauber, zaubern, verzaubern, zauberer, zauberstab, magie, magisch, hexe, fee, abrakadabra,
    hokuspokus
  house: >-
    haus, häuschen, zuhause, hütte, dach, zelt, palast, burg, (das|ein|im|zum) schloss, scheune,
    stall, wohnung, gebäude
  box: kiste, schachtel, karton, kasten, paket, päckchen, truhe, würfel
  ball: ball, basketball, tennis, jonglieren
  hat: hut, mütze, kappe, helm, kapuze
  dress: >-
    anziehen, ankleiden, anprobieren, kleid, kleidung, mantel, jacke, hemd, pullover, uniform,
    kostüm
  phone: telefon, telefonieren, handy, anrufen, anruf
  camera: kamera, foto, fotografieren, fotograf, filmen
  computer: >-
    computer, laptop, tastatur, tippen, internet, e mail, software, programmieren, algorithmus,
    digital, herunterladen
  money: >-
    geld, bezahlen, zahlen, kaufen, einkaufen, münze, euro, teuer, (sehr|so|ein|war|wurde) reich,
    geldbeutel, schulden, einkommen, wirtschaft, reichtum, -zahl
  drum: trommel, trommeln, trommler, schlagzeug
  music: musik, musiker, geige, harfe, orchester, konzert
  bell: glocke, glöckchen, klingel, klingeln, läuten, bimmeln
  airplane: flugzeug, flieger, pilot, pilotin, flughafen, hubschrauber
  rocket: rakete, raumschiff, astronaut, astronautin, weltraum, weltall
  train: zug, eisenbahn, lokomotive, lok
  flower: blume, blümchen, blüte, blühen, aufblühen, knospe, rose, tulpe, sonnenblume, blumenstrauß
  tree: >-
    baum, bäumchen, wald, urwald, dschungel, hain, obstgarten, eiche, tanne, fichte, birke, buche,
    ahorn, apfelbaum, tannenbaum, ast, zweig, dickicht
  smell: riechen, geruch, duft, duften, schnuppern, schnüffeln, parfüm
  delicious: lecker, köstlich, schmecken, saftig, mmm, schmackhaft
  hungry: hunger, hungrig, hungern, verhungern, appetit, hungersnot, magen knurren
  hurt: >-
    wehtun, weh, aua, autsch, schmerz, schmerzen, verletzen, verletzt, wunde, stechen, bluten,
    stöhnen, leiden, krampf
  sick: krank, krankheit, fieber, grippe, erkältet, erkältung, erbrechen, virus, übelkeit
  sneeze: niesen, hatschi, schnupfen
  breathe: atmen, atem, einatmen, ausatmen, durchatmen, luft holen, holen tief luft, keuchen, lunge
  blow: blasen, pusten, aufblasen, auspusten, pfeifen, -blase
  loud: laut, lärm, krach, ohrenbetäubend, hupen, sirene
  hot: >-
    =heiß|=heißer|=heißes, hitze, schwitzen, schweiß, (sehr|so|zu) warm,
    (die|eine|der|den|dem) =heiße|=heißen
  cold: kalt, kälte, frieren, gefroren, eisig, frost, winter, brr, bibbern, kühlschrank
  strong: stark, stärke, kraft, kräftig, muskel, mächtig, anstrengung, stärken
  heart: herz, herzschlag, puls, herz schlagen|klopfen|pochen
  wolf: wolf, fuchs, schakal, hyäne
  bear: bär, bärin, panda
  pig: schwein, ferkel, wildschwein, warzenschwein, grunzen
  deer: hirsch, reh, rentier, elch, antilope, gazelle, geweih
  donkey: esel, maultier
  camel: kamel, dromedar, höcker
