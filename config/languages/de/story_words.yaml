# The German words for feelings, social phrases and the mind, model-written.
# ../en/story_words.yaml explains the entries.
format: 1
language: de
labels:
  wave: >-
    winken, zuwinken, hallo, huhu, servus, grüßen, begrüßen, gruß, begrüßung, tschüss, tschüs, ade,
    lebewohl, abschied, verabschieden, auf wiedersehen, leb|lebt wohl, (.) guten morgen|tag|abend,
    (.) gute nacht, willkommen, (.) hey|hi (.), grüß gott, bis bald|später
  bow: verbeugen, verbeugung, verneigen, knicks, knicksen, knien, niederknien, majestät
  thank: >-
    danke, danken, bedanken, dankbar, dankbarkeit, dankeschön,
    (vielen|besten|herzlichen|schönen) dank
  'yes': >-
    (.) ja (.), (oh|o|aber|na) ja (.), jawohl, okay, nicken, zustimmen, einwilligen, einverstanden,
    (.) natürlich|gewiss|gern|gerne|klar (.), (.) na gut, (.) in ordnung,
    (.) genau|richtig|stimmt (.), bestätigen, ich auch (.)
  'no': >-
    nein, nee, weigern, verweigern, ablehnen, verbieten, leugnen, widersprechen, auf keinen fall,
    (.) niemals (.), schütteln (den kopf), schütteln (* den kopf), schütteln (* * den kopf),
    (den kopf) schütteln, (dem kopf) schütteln, kopfschütteln, kopfschüttelnd, unmöglich, verboten,
    (.) nicht (.), nicht nötig|möglich|immer, (das) =ist nicht, =darf|=darfst|=dürfen nicht,
    (du|ihr) =kannst|=könnt nicht, vermeiden, unnötig, =nicht (.), =nie, niemals, (.) niemand,
    (kann|kannst|konnte|konnten|will|wollte|wollten) =nicht, =nicht (mehr|zu|so|sehr|gern|gut),
    (ist|war|sind|waren|bin|bist) =nicht, (es|das|ihn|sie|mich|dich) =nicht
  point: >-
    zeigen (auf|nach|dorthin|hinauf), zeigen (* auf|nach), zeigen (mit dem finger),
    deuten (auf|nach), deuten (* auf|nach), dort|da drüben, da draußen, (.) da =ist (er|sie|es),
    pfeil
  shrug: >-
    vielleicht, wer =weiß, keine ahnung, =weiß|=wusste|=wussten|=wissen|=weißt nicht,
    =weiß|=wusste|=wussten|=wissen * nicht, ratlos, verwirrt, unsicher, verdutzt, nicht sicher,
    zucken (mit den schultern|achseln), zucken (die schultern|achseln), achselzucken,
    (.) warum|wieso (.), verstehen nicht, verstehen * nicht, rätselhaft, (.) warum|wieso,
    was ist los, wahrscheinlich, irgendwie, zweifel, unklar, unbekannt, zufall
  think: >-
    denken, nachdenken, nachdenklich, gedanke, überlegen, grübeln, erinnern, vermuten, ausdenken,
    hmm, fragen sich, fragen (* sich), (ich) frage mich, rätsel, neugierig, gehirn, gedächtnis,
    intelligenz, theorie, logik, verstand, lernen, verstehen, glauben, weise, weisheit,
    wissen (. dass|wie|was)
  idea: >-
    idee, einfall, einfallen, begreifen, aha, erfinden, erfindung, klug, schlau, (einen|guter) plan,
    lösung, kreativ, vorschlag, vorschlagen, durchbruch
  forget: vergessen, vergesslich, hoppla, ups, fehler, aus versehen, versehentlich
  wish: wünschen, wunsch, hoffen, hoffnung, hoffentlich, beten, gebet, sehnen, viel glück
  look: >-
    sehen, schauen, gucken, kucken, ansehen, anschauen, zusehen, zuschauen, nachsehen, nachschauen,
    angucken, blicken, blick, erblicken, anblicken, starren, anstarren, spähen, lugen, beobachten,
    betrachten, bemerken, -aussehen, -einsehen, -aussuchen
  listen: >-
    hören, zuhören, anhören, hinhören, horchen, lauschen, belauschen, spitzen (die ohren),
    -aufhören, -gehören
  speak: >-
    sagen, sprechen, reden, rede, erzählen, fragen, antworten, antwort, erwidern, entgegnen,
    stammeln, stottern, erklären, verkünden, berichten, plaudern, unterhalten, gespräch,
    ansprechen, =meinte, beantworten, machen ("), beschreiben, besprechen, erwähnen, kommunikation,
    debatte, -frage, -absagen
  whisper: flüstern, zuflüstern, wispern, tuscheln, murmeln, geheimnis, geheim, heimlich
  shout: >-
    rufen, ruf, ausrufen, zurufen, schreien, schrei, geschrei, aufschreien, anschreien, brüllen,
    kreischen, -anrufen, -(ins leben) rufen
  sing: >-
    singen, vorsingen, mitsingen, lied, liedchen, gesang, sänger, sängerin, summen, trällern,
    melodie, schlaflied
  laugh: >-
    lachen, lachend, auslachen, gelächter, kichern, glucksen, witz, scherz, scherzen, lustig,
    komisch, witzig, spotten, verspotten, necken, hänseln, haha, ha ha, kitzeln, clown, albern, hihi
  cry: >-
    weinen, weinend, schluchzen, träne, heulen, jammern, wimmern, klagen, schniefen, winseln, -wein
  happy: >-
    glücklich, froh, fröhlich, freude, freudig, freuen, erfreut, vergnügt, zufrieden,
    überglücklich, genießen, heiter, entzückt, spaß, glück haben, (haben) glück,
    spielen (zusammen|draußen)
  excited: >-
    aufgeregt, aufregend, aufregung, begeistert, gespannt, spannend, kaum erwarten, juhu, abenteuer
  win: >-
    gewinnen, sieg, siegen, sieger, gewinner, besiegen, triumph, triumphieren, hurra, jubeln, jubel,
    feiern, feier, pokal, medaille, geschafft (.), gratulieren, glückwunsch, erfolg
  sad: >-
    traurig, traurigkeit, trauer, trauern, unglücklich, betrübt, bekümmert, kummer, einsam, seufzen,
    seufzer, verzweifelt, verzweiflung, enttäuscht, enttäuschung, elend, niedergeschlagen, bedrückt,
    leider, schade, vermissen, sterben, gestorben, ganz allein, hoffnungslos, hilflos, heimweh
  angry: >-
    wütend, wut, zornig, zorn, ärgerlich, ärgern, verärgert, ärger,
    (war|wurde|ist|bin|sehr|so|wird) böse|sauer, böse|sauer (auf), streiten, streit, zanken,
    empört, grimmig, mürrisch, murren, schmollen, toben, hassen, beschweren, unfair, ungerecht,
    verdammt, eifersüchtig, neidisch, dummkopf
  afraid: >-
    angst, ängstlich, verängstigt, furcht, fürchten, erschrecken, erschrocken, schreck, schrecken,
    zittern, schaudern, panik, entsetzt, entsetzen, bange, feigling, gruselig, unheimlich,
    -sorgen (für|dafür)
  worried: >-
    besorgt, sorge, nervös, sorgen, beunruhigt, unruhig, oje, oh je|nein|weh, stress, krise,
    -sorgen (für|dafür)
  surprised: >-
    überraschen, überrascht, überraschung, staunen, erstaunt, erstaunen, verblüfft, verwundert,
    wundern, schockiert, plötzlich, auf einmal, nanu, wow, (ein) wunder, (oh) mein gott,
    außergewöhnlich
  shy: schüchtern, verlegen (.), schämen, beschämt, peinlich, erröten, scheu
  bored: langweilig, langweilen, gelangweilt, langeweile
  disgust: >-
    igitt, pfui, bäh, eklig, ekelhaft, ekeln, schmutzig, dreckig, dreck, schmutz, stinken, gestank,
    verfault, matschig, müll, abfall, hässlich
  relief: >-
    erleichtert, erleichterung, puh, uff, endlich, zum glück, glücklicherweise, gott sei dank,
    in sicherheit, gemütlich, bequem
  proud: stolz, prahlen, angeber, stolzieren, eitel, hochmütig, eingebildet, berühmt
  love: >-
    lieben, liebe, liebevoll, verlieben, verliebt, liebling, lieb haben, (haben *) lieb, zärtlich,
    =mag|=magst|=mochte|=mochten, heiraten, hochzeit, mitgefühl, kümmern,
    -(.) liebe|lieber|liebes (*), -lieber, -=mag|=mochte (sein), -=möchte|=möchten|=möchtest
  hug: umarmen, umarmung, kuscheln, schmusen, knuddeln, in die arme, in den arm
  kiss: küssen, kuss, küsschen
  beg: bitte, bitten, flehen, anflehen, betteln, gnade, erbarmen
  please: >-
    =bitte, (.) darf ich, höflich
  sorry: >-
    entschuldigen, entschuldigung, verzeihen, verzeihung, vergeben, bereuen,
    (tun mir|uns|ihm|ihr) leid, (tun mir * ) leid, leidtun, leid tun, (es) leid
  wait: >-
    warten, (.) warte|wartet, (.) moment (.), (einen) moment|augenblick (.), geduld,
    (.) noch nicht (.), verschieben
  stop: >-
    anhalten, stoppen, stopp, (.) halt (.), aufhören, innehalten, stehenbleiben, stehen bleiben,
    stillstehen, (.) genug|schluss (.), verhindern, unterbrechen, blockieren, hindernis
  go: >-
    losgehen, weggehen, fortgehen, aufbrechen, abreisen, reisen, reise, verlassen, auf den weg,
    (.) los (.), los geht s, (.) =geh|=geht (weg|nach|zu|und), gehen (nach|zur|zum), besuchen,
    gehen (in|zu|auf|ins|an), fortziehen, losziehen, schicken, davon (.),
    -verlassen (sich|auf|dich|mich)
  come: >-
    kommen, herkommen, mitkommen, wiederkommen, einladen, -vorkommen, -umkommen, -auskommen,
    -(der|die winter|nacht|tag|abend|morgen|zeit|frühling|sommer|herbst) kommen, -(so) kommen (es)
  meet: >-
    treffen, begegnen, kennenlernen, freund, freundin, freundschaft, freundlich, anfreunden,
    die hand geben|schütteln, -treffen (eine entscheidung)
  good: >-
    gut gemacht, sehr gut, (.) gut (.), prima, toll, super, großartig, perfekt, ausgezeichnet,
    fantastisch, bravo, (so|sehr|wie) schön, =beste|=besten, gute idee, nützlich, gesund,
    erfolgreich, hilfreich
  bad: >-
    schlecht, schlimm, falsch, schrecklich, furchtbar, böse, gemein, grausam, katastrophe, schaden,
    lügner, betrügen, gierig
  careful: >-
    vorsicht, vorsichtig, achtung, aufpassen, gefahr, gefährlich, warnen, warnung, giftig, risiko,
    zerbrechlich, tödlich
  help: hilfe, =hilf|=helft, retten, rettung, notfall, feststecken
  give: >-
    geben, abgeben, übergeben, schenken, verschenken, geschenk, anbieten, überreichen,
    reichen (ihm|ihr|mir|ihnen|dir), leihen, spenden, füttern, (ihm|ihr|mir|ihnen|dir) bringen,
    bringen (ihm|mir|ihnen|dir), mitbringen, servieren, verkaufen, belohnen, belohnung, -aufgeben,
    -zugeben, -nachgeben, -angeben, -ausgeben, -(es) geben, -geben (es|s), -geben (sich|acht)
  take: >-
    nehmen, mitnehmen, holen, abholen, sammeln, bekommen, erhalten, -anfangen, -teilnehmen,
    -zunehmen, -annehmen, -vornehmen, -einholen, -nehmen (platz|abschied), -holen (tief|luft),
    -fangen (an), -bekommen (angst|hunger|durst|ärger)
  hide: verstecken, versteck, verbergen, verborgen, verkriechen, ducken, kauern, lauern, verkleiden
  tired: müde, schläfrig, gähnen, erschöpft, müdigkeit, faul
  sleep: >-
    schlafen, schlaf, einschlafen, nickerchen, schläfchen, dösen, einnicken, schnarchen, schlummern,
    träumen, traum, schlafenszeit, (ins|zu) bett, (im) bett, ausruhen, hinlegen, kissen, ohnmächtig
