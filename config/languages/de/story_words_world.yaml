# The German words for weather, directions, sizes, amounts and time, model-written.
# ../en/story_words.yaml explains the entries.
format: 1
language: de
labels:
  sun: >-
    sonne, sonnig, sonnenschein, sonnenlicht, sonnenstrahl, sonnenaufgang, morgengrauen,
    morgendämmerung, tagesanbruch
  water: >-
    wasser, fluss, fluß, bach, see, teich, tümpel, meer, ozean, wasserfall, brunnen, flut, welle,
    fließen, strömen, strand, flüssigkeit, -regen (sich)
  rain: regen, regnen, regentropfen, regnerisch, nieseln, regenzeit, -regen (sich)
  wind: wind, windig, brise, böe, windstoß, wehen, -weh, -blase
  storm: sturm, stürmisch, gewitter, unwetter, orkan, wirbelwind, donner, donnern, blitz
  snow: schnee, schneien, schneeflocke, schneemann
  cloud: wolke, bewölkt, nebel, verdunsten
  fire: feuer, flamme, brennen, verbrennen, anzünden, brand, lagerfeuer, kerze, lava
  explode: >-
    explodieren, explosion, bumm, peng, knall, knallen, platzen, zerplatzen, ausbruch, feuerwerk,
    -platz
  splash: planschen, spritzen, platsch, platschen, pfütze, klatschnass, springbrunnen, gluck gluck
  bubble: seifenblase, luftblase, blubbern, sprudeln, brodeln, schaum, schäumen
  melt: schmelzen, auflösen, tauen, auftauen
  float: schweben, treiben (auf|im), ballon, luftballon, schwerelos
  sink: sinken, versinken, tauchen, untertauchen, eintauchen, ertrinken, unter wasser
  shine: >-
    leuchten, glänzen, strahlen, glitzern, schimmern, glühen, hell, licht, lampe, laterne,
    taschenlampe
  dark: dunkel, dunkelheit, finster, nachts, mitternacht, (der|einer|eines|wurde) nacht, blind
  star: stern, sternschnuppe, funkeln, galaxie
  moon: mond, mondlicht, mondschein, vollmond
  rainbow: regenbogen, bunt, farbenfroh
  mountain: berg, gebirge, hügel, vulkan, gipfel, klippe, steil, pyramide
  world: welt, erde, planet, globus, weltweit, universum, -(auf die|der) erde
  grow: wachsen, aufwachsen, wachstum, sprießen, keimen, anschwellen, entwickeln, entwicklung
  vibrate: vibrieren, beben, erdbeben, wackeln, schwingung
  crash: zusammenstoßen, zusammenstoß, prallen, krachen, unfall, rammen, konflikt, rums
  bounce: abprallen, trampolin, auf und ab
  attract: >-
    magnet, magnetisch, kleben, klebrig, kleber, verbinden, befestigen, verbindung, zusammenhang
  separate: trennen, spalten, auseinander, aufteilen, zerteilen, getrennt, trennung, unabhängig
  disappear: verschwinden, verschwunden, unsichtbar, verblassen, (war|ist|waren|sind) weg|fort (.)
  change: >-
    ändern, verändern, veränderung, verwandeln, tauschen, wechseln, ersetzen, anpassen, übersetzen
  up: aufsteigen, aufwärts, nach oben, in die höhe, (@move) hinauf|hoch|empor, höher und höher
  down: >-
    abwärts, nach unten, hinunter, herunter, hinab, herab, senken, (zu|auf den) boden,
    sonnenuntergang
  below: >-
    unter (dem|der|den|einem|einer|das|die|@own), darunter, unterhalb, unterirdisch,
    (tief|ganz|da|dort) unten
  inside: >-
    hinein, herein, drinnen, betreten, eintreten, (im) inneren, innerhalb, (in) den topf|korb|ofen,
    (in) die tasche|schüssel
  out: hinaus, heraus, raus, draußen, freilassen, befreien, ausschließen
  around: >-
    herum, ringsum, rundherum, umkreisen, kreisen, umgeben, umringen, überall, umgebung, umwelt
  across: >-
    überqueren, hinüber, quer, brücke, (die) andere seite, (@move) über, transportieren, übertragen
  through: hindurch, durch (den|die|das|ein|eine|einen), tunnel, durchqueren
  forward: >-
    vorwärts, geradeaus, voran, voraus, nach vorn|vorne, weitergehen, fortschritt, weitermachen,
    (.) deshalb|daher, ziel
  back: zurück, rückwärts, zurückkehren, zurückkommen, zurückgehen, umkehren, rückweg, heimweg
  far: >-
    weit weg|entfernt|fort, fern, ferne, entfernt, horizont, (sehr|so|ganz) weit, ausland, jenseits
  near: nah, nahe, nähe, näher, neben, nebenan, -=nächste|=nächsten|=nächstes|=nächster
  here: >-
    (.) hier, hierher, genau hier, hier (.)
  between: zwischen, dazwischen, mitte, mitten (in|im|auf), -mitten (in der nacht)
  high: himmel, hoch oben, (sehr|so|ganz|zu) hoch, (ganz|dort|da) oben, =höchste|=höchsten
  big: >-
    groß, größer, größte, riesig, riese, riesengroß, gewaltig, gigantisch, enorm,
    -groß (angst|freude|hunger|durst|mühe|sorge|spaß|glück|überraschung|not)
  small: >-
    klein, kleiner, kleinste, winzig, klitzeklein, zwerg, ein bisschen, teelöffel, molekül, detail
  tall: turm, hochhaus, wolkenkratzer, =hohe|=hohen|=hoher|=hohes, hochgewachsen
  long: >-
    =langen|=langer|=langes, (sehr|so|zu|ist|sind) =lang, (eine|die|zwei) =lange, länge, endlos,
    für immer, messen, -lang (zeit|tag|weile)
  round: rund, kreis, kugel, kugelrund, ring, loch, -runde
  flat: flach, platt, glatt, oberfläche, ebene, wüste
  thin: dünn, schmal, eng, mager, schlank, dürr
  fat: dick, fett, mollig, pummelig, geschwollen
  heavy: >-
    schwer, gewicht, wiegen, last, -schwer (zu|krank|verletzt), -(fallen *) schwer,
    -(es|das ist|war) schwer, -(ist|war es) schwer
  fast: schnell, rasch, flink, blitzschnell, sofort, geschwindigkeit, eilig, beeilen, dringend
  slow: langsam, allmählich, gemächlich, nach und nach
  one: eins, (nur) ein|eine|einen|einer, einzig
  two: zwei, zweimal, beide, zwilling, zu zweit, doppelt
  three: drei, dreimal, zu dritt
  many: >-
    =viele|=vielen|=vieler, menge, hunderte, tausende, millionen, zahlreich, unzählig, herde,
    schwarm, so viel, vielfalt, mehrheit, =viel (*), (eine) menge, verschiedene, einige
  all: >-
    =alles, =alle (.), (.) =alle, =ganze|=ganzen|=ganzes, gesamt, völlig, (.) alle (*), insgesamt,
    =allen, vollständig, -ganz (zeit)
  nothing: >-
    nichts, leer, null, niemand (.), niemand da, nirgends, nirgendwo, mangel, kein geld|essen|wasser
  half: halb, hälfte, halbieren, stück, viertel
  same: >-
    =gleiche|=gleichen|=gleiches, derselbe, dieselbe, dasselbe, denselben, genauso, ähnlich,
    vergleichen, ähneln, gleichzeitig
  different: >-
    anders, verschieden, unterschiedlich, unterschied, gegenteil, stattdessen, unterscheiden
  together: >-
    zusammen, gemeinsam, miteinander, einander, team, mannschaft, versammeln, gemeinschaft,
    kombinieren, zusammenarbeit
  again: >-
    wieder, immer wieder, noch einmal|mal, nochmal, erneut, wiederholen, jeden tag, kreislauf,
    ständig, regelmäßig, üben, gewohnheit, jeden morgen|abend|monat, jede nacht|woche, oft,
    täglich
  time: >-
    uhr, stunde, minute, (zu|schon) spät, (ist|war|wird|keine|lange) zeit, pünktlich, wecker,
    termin, rechtzeitig
  now: heute, (.) jetzt, jetzt (.), heutzutage, im moment, derzeit
  past: >-
    gestern, damals, früher, einst, vergangenheit, es war einmal, vor langer zeit,
    vor vielen jahren, ursprünglich, vorfahre
  future: >-
    zukunft, später, (.) =morgen (werde|gehen|ist|kommen), (bis|für|wir|ich) =morgen, bald,
    irgendwann
  start: anfang, beginn, starten, start, bereit, beginnen (.), beginnen (mit)
  finish: >-
    fertig, ende (.), beenden, enden, erledigt, (ist|war) vorbei, am ende, zusammenfassend,
    -fertig (machen)
