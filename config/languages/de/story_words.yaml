# The German words of each label in a story, model-written; docs/formats.md explains the entries.
format: 1
language: de
labels:
  wave: [
    winken, zuwinken, hallo, huhu, servus, grüßen, begrüßen, gruß, begrüßung, tschüss, tschüs, ade,
    lebewohl, abschied, verabschieden, auf wiedersehen, 'leb|lebt wohl',
    '(.) guten morgen|tag|abend', '(.) gute nacht', willkommen,
  ]
  bow: [
    verbeugen, verbeugung, verneigen, knicks, knicksen, knien, niederknien, danke, danken, bedanken,
    dankbar, dankbarkeit, dankeschön, '(vielen|besten|herzlichen|schönen) dank',
  ]
  'yes': [
    '(.) ja (.)', '(oh|o|aber|na) ja (.)', jawohl, okay, nicken, zustimmen, einwilligen,
    einverstanden, '(.) natürlich|gewiss|gern|gerne|klar (.)', '(.) na gut', '(.) in ordnung',
  ]
  'no': [
    nein, nee, weigern, verweigern, ablehnen, verbieten, leugnen, widersprechen, auf keinen fall,
    '(.) niemals (.)', 'schütteln (den kopf)', 'schütteln (* den kopf)', 'schütteln (* * den kopf)',
    '(den kopf) schütteln', '(dem kopf) schütteln', kopfschütteln, kopfschüttelnd,
  ]
  point: [
    'zeigen (auf|nach|dorthin|hinauf)', 'zeigen (* auf|nach)', 'zeigen (mit dem finger)',
    'deuten (auf|nach)', 'deuten (* auf|nach)', 'dort|da drüben',
  ]
  shrug: [
    vielleicht, 'wer =weiß', keine ahnung, '=weiß|wusste|wussten|wissen|weißt nicht',
    '=weiß|wusste|wussten|wissen * nicht', ratlos, verwirrt, unsicher, verdutzt, nicht sicher,
    'zucken (mit den schultern|achseln)', 'zucken (die schultern|achseln)', achselzucken, egal,
  ]
  think: [
    denken, nachdenken, nachdenklich, gedanke, überlegen, grübeln, idee, einfall, einfallen,
    erinnern, vermuten, beschließen, entscheiden, entschließen, ausdenken, begreifen, hmm,
    fragen sich, 'fragen (* sich)', '(ich) frage mich',
  ]
  look: [
    sehen, schauen, gucken, kucken, ansehen, anschauen, umsehen, umschauen, zusehen, zuschauen,
    nachsehen, nachschauen, angucken, blicken, blick, erblicken, anblicken, starren, anstarren,
    spähen, lugen, beobachten, betrachten, bemerken, entdecken, suchen, suche, absuchen,
    durchsuchen, untersuchen, '-aussehen', '-einsehen', '-aussuchen',
  ]
  listen: [
    hören, zuhören, anhören, hinhören, horchen, lauschen, belauschen, 'spitzen (die ohren)',
    '-aufhören', '-gehören',
  ]
  shout: [
    rufen, ruf, ausrufen, zurufen, schreien, schrei, geschrei, aufschreien, anschreien, brüllen,
    kreischen, jubeln, jubel, hurra, juhu, '-anrufen',
  ]
  sing: [
    singen, vorsingen, mitsingen, lied, liedchen, gesang, sänger, sängerin, summen, trällern,
    melodie, chor, schlaflied,
  ]
  laugh: [
    lachen, lachend, auslachen, gelächter, kichern, glucksen, witz, scherz, scherzen, lustig,
    komisch, witzig, spotten, verspotten, necken, hänseln, haha, ha ha,
  ]
  cry: [
    weinen, weinend, schluchzen, träne, heulen, jammern, wimmern, klagen, stöhnen, schniefen,
    winseln, '-wein',
  ]
  eat: [
    essen, '=aß', '=isst', fressen, auffressen, aufessen, beißen, anbeißen, abbeißen, knabbern,
    kauen, nagen, verschlingen, verspeisen, schlucken, verschlucken, naschen, schmecken, speisen,
    speise, mahlzeit, mahl, festmahl, frühstück, frühstücken, mittagessen, abendessen, abendbrot,
    picknick, futter, füttern, nahrung, lebensmittel, grasen, weiden, hunger, hungrig, hungern,
    verhungern, appetit, lecker, mampfen,
  ]
  sleep: [
    schlafen, schlaf, einschlafen, schläfrig, müde, nickerchen, schläfchen, dösen, einnicken,
    schnarchen, schlummern, gähnen, träumen, traum, schlafenszeit, '(ins|zu) bett', '(im) bett',
  ]
  run: [
    rennen, laufen, weglaufen, davonlaufen, wegrennen, nachlaufen, eilen, beeilen, hasten, hetzen,
    rasen, sausen, flitzen, huschen, stürmen, galoppieren, traben, fliehen, flüchten, flucht, jagen,
    verjagen, verfolgen, wettlauf, wettrennen, '-ablaufen', '-verlaufen', '-(der|den|dem) rasen',
    '-(wasser|träne|zeit|nase) laufen',
  ]
  walk: [
    gehen, spazieren, spaziergang, wandern, wanderung, marschieren, schlendern, stapfen, trotten,
    schleichen, anschleichen, kriechen, krabbeln, watscheln, humpeln, hinken, schritt, schreiten,
    stampfen, zehenspitze, zu fuß, '-(es) gehen', '-gehen (es|s|mir|dir|ihm|nicht|kaputt|schief)',
    '-aufgehen', '-untergehen', '-ausgehen', '-angehen', '-zugehen',
  ]
  jump: [springen, sprung, aufspringen, hüpfen, hopsen, hoppeln]
  fly: [
    fliegen, flug, auffliegen, abfliegen, flattern, schweben, gleiten, 'segeln (durch die luft)',
    '-(eine|die|der|kleine) =fliege|fliegen',
  ]
  fall: [
    fallen, hinfallen, umfallen, runterfallen, abfallen, stürzen, abstürzen, stolpern, purzeln,
    plumpsen, umkippen, ausrutschen, zusammenbrechen, '-auffallen', '-ausfallen', '-gefallen',
    '-fall', '-falle', '-fallen (mir|ihm|ihr|dir|uns schwer|leicht)',
  ]
  big: [
    groß, größer, größte, riesig, riese, riesengroß, gewaltig, gigantisch, enorm, mächtig,
    '-groß (angst|freude|hunger|durst|mühe|sorge|spaß|glück|überraschung|not)',
  ]
  small: [klein, kleiner, kleinste, winzig, klitzeklein, zwerg]
  happy: [
    glücklich, froh, fröhlich, freude, freudig, freuen, erfreut, vergnügt, zufrieden, lächeln,
    anlächeln, grinsen, begeistert, aufgeregt, überglücklich, genießen, feiern, heiter, entzückt,
    spaß,
  ]
  sad: [
    traurig, traurigkeit, trauer, trauern, unglücklich, betrübt, bekümmert, kummer, einsam, seufzen,
    seufzer, verzweifelt, verzweiflung, enttäuscht, enttäuschung, elend, niedergeschlagen, bedrückt,
    leider, schade, '(tun mir|uns|ihm|ihr) leid', '(tun mir * ) leid', leidtun, leid tun,
    '(es) leid', entschuldigen, bereuen,
  ]
  angry: [
    wütend, wut, zornig, zorn, ärgerlich, ärgern, verärgert, ärger,
    '(war|wurde|ist|bin|sehr|so|wird) böse|sauer', 'böse|sauer (auf)', schimpfen, ausschimpfen,
    streiten, streit, zanken, empört, grimmig, mürrisch, murren, schmollen, toben,
  ]
  afraid: [
    angst, ängstlich, verängstigt, furcht, fürchten, erschrecken, erschrocken, schreck, schrecken,
    zittern, schaudern, panik, entsetzt, entsetzen, bange, besorgt, sorge, nervös, feigling,
    gruselig, unheimlich, '-sorgen (für|dafür)',
  ]
  surprised: [
    überraschen, überrascht, überraschung, staunen, erstaunt, erstaunen, verblüfft, verwundert,
    wundern, schockiert, plötzlich, auf einmal, nanu, wow,
  ]
  bird: [
    vogel, vögelchen, vöglein, spatz, sperling, krähe, rabe, adler, falke, habicht, eule, uhu,
    taube, rotkehlchen, fink, lerche, nachtigall, amsel, drossel, meise, elster, kuckuck, papagei,
    pfau, schwan, gans, ente, entlein, huhn, henne, hahn, küken, truthahn, storch, kranich, reiher,
    möwe, pinguin, geier, specht, schwalbe, flamingo, flügel, schnabel, feder, nest, zwitschern,
    piepsen, gackern, krächzen, krähen, schnattern,
  ]
  speak: [
    sagen, sprechen, reden, rede, erzählen, fragen, antworten, antwort, erwidern, entgegnen,
    flüstern, murmeln, stammeln, stottern, erklären, verkünden, berichten, plaudern, unterhalten,
    gespräch, ansprechen, '=meinte', '-frage', '-absagen', beantworten, versprechen, warnen,
    'machen (")',
  ]
  give: [
    geben, abgeben, übergeben, schenken, verschenken, geschenk, anbieten, überreichen,
    'reichen (ihm|ihr|mir|ihnen|dir)', leihen, teilen, verteilen, '-aufgeben', '-zugeben',
    '-nachgeben', '-angeben', '-ausgeben', '-mitteilen', '-teil', '-(es) geben', '-geben (es|s)',
    '-geben (sich|acht)', spenden,
  ]
  take: [
    nehmen, mitnehmen, wegnehmen, greifen, ergreifen, packen, schnappen, fangen, einfangen,
    auffangen, stehlen, klauen, rauben, aufheben, pflücken, holen, abholen, sammeln, einsammeln,
    aufsammeln, '-anfangen', '-teilnehmen', '-zunehmen', '-annehmen', '-vornehmen', '-einholen',
    '-nehmen (platz|abschied)', '-holen (tief|luft)', '-fangen (an)',
  ]
  come: [
    kommen, ankommen, herkommen, mitkommen, nähern, eintreffen, '-vorkommen', '-umkommen',
    '-auskommen', '-(der|die winter|nacht|tag|abend|morgen|zeit|frühling|sommer|herbst) kommen',
    '-(so) kommen (es)', wiederkommen, zurückkehren,
  ]
  stop: [
    anhalten, stoppen, stopp, '(.) halt (.)', aufhören, innehalten, stehenbleiben, stehen bleiben,
    stillstehen, '(.) warte|wartet', '(.) genug|schluss (.)',
  ]
  hide: [
    verstecken, versteck, verbergen, verborgen, verkriechen, ducken, kauern, lauern, verkleiden,
  ]
  proud: [
    stolz, prahlen, angeben, angeber, stolzieren, eitel, hochmütig, eingebildet, triumphieren,
    triumph,
  ]
  drink: [trinken, austrinken, saufen, schlürfen, nippen, schluck, durst, durstig, getränk]
  love: [
    lieben, liebe, liebevoll, verlieben, verliebt, liebling, lieb haben, '(haben *) lieb', umarmen,
    umarmung, küssen, kuss, kuscheln, schmusen, zärtlich, '-(.) liebe|lieber|liebes (*)', '-lieber',
  ]
  beg: [bitte, bitten, flehen, anflehen, betteln, beten, gnade, erbarmen]
  sun: [
    sonne, sonnig, sonnenschein, sonnenlicht, sonnenstrahl, sonnenaufgang, sonnenuntergang,
    morgengrauen, morgendämmerung, tagesanbruch,
  ]
  wind: [
    wind, windig, brise, böe, windstoß, sturm, stürmisch, gewitter, unwetter, orkan, wirbelwind,
    wehen, blasen, pusten, '-weh', '-blase',
  ]
  tree: [
    baum, bäumchen, wald, urwald, dschungel, hain, obstgarten, eiche, tanne, fichte, birke, buche,
    ahorn, apfelbaum, tannenbaum, ast, zweig, busch, gebüsch, strauch, dickicht,
  ]
  beast: [
    tier, löwe, löwin, tiger, leopard, panther, wolf, fuchs, schakal, hyäne, wildschwein, hund,
    hündchen, bär, bärin, krokodil, drache, dinosaurier, monster, ungeheuer, bestie, troll, knurren,
    fauchen, kralle, klaue, tatze,
  ]
  water: [
    wasser, fluss, fluß, bach, see, teich, tümpel, pfütze, meer, ozean, wasserfall, brunnen, regen,
    regnen, regentropfen, flut, welle, schwimmen, planschen, spritzen, '-regen (sich)',
  ]
  hit: [
    schlagen, schlag, zuschlagen, einschlagen, zerschlagen, hauen, klopfen, anklopfen, pochen,
    hämmern, prügeln, verprügeln, boxen, stoßen, kicken, tritt, angreifen, kämpfen, kampf, hacken,
    '-vorschlagen', '-aufschlagen', '-nachschlagen', '-abhauen',
    '-(herz|uhr) schlagen|klopfen|pochen', '-stoßen (auf)', zerbrechen, zerschmettern, schubsen,
  ]
