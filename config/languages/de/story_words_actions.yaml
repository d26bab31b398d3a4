# The German words for actions with the hands, and ways of moving, model-written.
# ../en/story_words.yaml explains the entries.
format: 1
language: de
labels:
  eat: >-
    essen, =aß, =isst, fressen, auffressen, aufessen, beißen, anbeißen, abbeißen, knabbern, kauen,
    nagen, verschlingen, verspeisen, schlucken, verschlucken, naschen, speisen, speise, mahlzeit,
    mahl, festmahl, frühstück, frühstücken, mittagessen, abendessen, abendbrot, picknick, futter,
    nahrung, lebensmittel, grasen, weiden, mampfen, nachtisch, pizza
  drink: >-
    trinken, austrinken, saufen, schlürfen, nippen, schluck, durst, durstig, getränk, bier, kaffee
  open: öffnen, aufmachen, auspacken, aufklappen, -öffnen (@own augen)
  close: >-
    schließen, zumachen, zuschließen, verschließen, zuklappen, einsperren, falten,
    -schließen (@own augen), -schließen (* @own augen)
  push: schieben, anschieben, schubsen, stoßen, stupsen, wegstoßen, -stoßen (auf)
  pull: >-
    ziehen, zerren, zupfen, herausziehen, schleifen, entfernen, -umziehen,
    -ziehen (nach|in|weiter|sich|los)
  lift: heben, hochheben, anheben, stemmen
  carry: tragen, schleppen, beladen, -betragen, -ertragen
  put: >-
    legen, stellen, abstellen, hinstellen, ablegen, ordnen, sortieren, einräumen,
    -legen|stellen (sich|dich|mich), -legen|stellen (* sich), -vorstellen, -feststellen, -stelle,
    -stellen (fragen), -stellen (eine frage)
  throw: werfen, wegwerfen, zuwerfen, schleudern, schmeißen, wurf, -werfen (einen blick)
  catch: fangen, einfangen, auffangen, erwischen, -anfangen, -fangen (an)
  grab: >-
    greifen, ergreifen, packen (ihn|sie|den|das|die), schnappen, stehlen, klauen, rauben, entreißen,
    wegnehmen
  pick: pflücken, ernten, ernte
  hold: festhalten, halten (@own|den|ein|eine|einen|ihn), klammern, umklammern
  shake: schütteln, rütteln, rasseln
  squeeze: drücken, quetschen, zerquetschen, zerdrücken, pressen, kneten, auswringen, melken
  break: >-
    brechen, zerbrechen, zerschmettern, zerschlagen, abbrechen, zerreißen, kaputt, zerstören,
    knacken, -anbrechen, -einbrechen
  cut: schneiden, abschneiden, zerschneiden, schere, messer, schälen, schnitzen, rasieren
  chop: hacken, axt, beil, =fällen|=fällte|=fällten, holzfäller, abholzen
  hammer: hammer, hämmern, reparieren, nageln, werkzeug, basteln, zimmern
  hit: >-
    schlagen, schlag, zuschlagen, einschlagen, hauen, prügeln, verprügeln, boxen, kicken, angreifen,
    kämpfen, kampf, -vorschlagen, -aufschlagen, -nachschlagen, -abhauen,
    -(herz|uhr) schlagen|klopfen|pochen, -stoßen (auf)
  knock: klopfen, anklopfen, klopf klopf, -(herz) klopfen
  pour: >-
    gießen, eingießen, schütten, einschenken, füllen, verschütten, gießkanne, hinzufügen,
    -=gefüllt (mit)
  stir: >-
    rühren, umrühren, mischen, vermischen, kochen, braten, suppe, brei, eintopf, rezept,
    -rühren (sich)
  dig: graben, ausgraben, vergraben, begraben, buddeln, schaufel, schaufeln, spaten, pflügen
  sweep: fegen, besen, auskehren, harken, kehren (den boden|hof)
  wash: waschen, abwaschen, schrubben, spülen, seife, wäsche
  wipe: >-
    wischen, abwischen, putzen, polieren, reiben, säubern, sauber machen, aufräumen, abtrocknen,
    -putzig
  write: >-
    schreiben, aufschreiben, kritzeln, notieren, stift, bleistift, hausaufgabe, brief, liste,
    tagebuch
  paint: >-
    malen, anmalen, ausmalen, bemalen, zeichnen, zeichnung, pinsel, buntstift, maler, schmücken,
    -=mal
  read: lesen, vorlesen, buch, zeitung, bibliothek, bücherei, wörterbuch
  count: >-
    zählen, abzählen, rechnen, mathe, mathematik, wie viele, vier|fünf|sechs|sieben|neun|zehn (*),
    mehrere, prozent
  tie: >-
    binden, anbinden, festbinden, zubinden, knoten, wickeln, einwickeln, fesseln, flechten, seil,
    schnur
  touch: berühren, anfassen, tasten, antippen
  stroke: streicheln, kraulen, tätscheln, weich, flauschig
  clap: klatschen, applaudieren, applaus, beifall
  search: >-
    suchen, suche, absuchen, durchsuchen, umsehen, umschauen, erkunden, verirren, verlaufen,
    verloren, (.) wo =ist|=sind|=bist|=war, fernglas
  find: >-
    finden, entdecken, entdeckung, herausfinden, schatz, -stattfinden, -finden (ich|es|das gut),
    -(ich) =finde
  run: >-
    rennen, laufen, eilen, hasten, hetzen, rasen, sausen, flitzen, huschen, stürmen, jagen,
    wettlauf, wettrennen, -ablaufen, -verlaufen, -(der|den|dem) rasen,
    -(wasser|träne|zeit|nase) laufen
  flee: >-
    fliehen, flüchten, flucht, weglaufen, davonlaufen, wegrennen, davonrennen, entkommen, abhauen,
    entwischen
  walk: >-
    gehen, spazieren, spaziergang, wandern, wanderung, schlendern, stapfen, trotten, watscheln,
    humpeln, hinken, schritt, schreiten, zu fuß, -(es) gehen,
    -gehen (es|s|mir|dir|ihm|nicht|kaputt|schief), -aufgehen, -untergehen, -ausgehen, -angehen,
    -zugehen
  sneak: schleichen, anschleichen, zehenspitze, pirschen, dieb, räuber
  march: marschieren, stampfen, trampeln, parade, soldat, armee
  crawl: kriechen, krabbeln, robben, auf allen vieren
  jump: springen, sprung, aufspringen, hüpfen, hopsen, hoppeln, känguru, heuschrecke, grashüpfer
  climb: klettern, erklimmen, besteigen, leiter, hinaufsteigen, steigen (auf)
  swim: schwimmen, schwimmbad, schwimmer, waten
  fly: >-
    fliegen, flug, auffliegen, abfliegen, flattern, segeln (durch die luft),
    -(eine|die|der|kleine) =fliege|=fliegen
  fall: >-
    fallen, runterfallen, abfallen, stürzen, abstürzen, purzeln, plumpsen, zusammenbrechen, tropfen,
    -auffallen, -ausfallen, -gefallen, -fall, -falle, -(nacht|blick) fallen,
    -fallen (mir|ihm|ihr|dir|uns schwer|leicht)
  trip: stolpern, hinfallen, umfallen, umkippen, ausrutschen, taumeln, torkeln
  dance: tanzen, tanz, tänzer, tänzerin, ballett
  spin: drehen, wirbeln, kreisel, schwindelig, rotieren
  roll: rollen, kullern, rad, purzelbaum, wälzen, -rolle
  slide: rutschen, rutsche, gleiten, schlittern, rutschig, schlitten, schlittschuh, ski
  swing: schaukeln, schaukel, schwingen, schwanken, pendeln, baumeln, hin und her
  sit: >-
    sitzen, hinsetzen, setzen (sich|dich|mich|euch|uns), setzen (* sich), (sich) setzen, hocken,
    platz nehmen, nehmen (platz), nehmen (* platz)
  stretch: strecken, recken, dehnen, aufwachen, erwachen, wecken, aufwecken
  row: rudern, ruder, paddeln, kanu
  drive: fahren, fahrer, auto, bus, lastwagen, taxi, traktor, lenken, lenkrad, -fortfahren
  ride: reiten, reiter
