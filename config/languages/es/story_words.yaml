# The Spanish words for feelings, social phrases and the mind, model-written.
# ../en/story_words.yaml explains the entries.
format: 1
language: es
labels:
  wave: >-
    hola, adiós, chao, saludar, saludo, despedir, despedida, bienvenido, bienvenida,
    hasta luego|pronto|mañana (.), buenos días, buenas tardes|noches, agitar la mano
  bow: reverencia, inclinar, arrodillar, majestad, -gracias (a|al), -=gracia
  thank: gracias, agradecer, agradecido, gratitud, -gracias (a|al), -=gracia
  'yes': >-
    (.) =sí (.), (que|oh|pues|decir) =sí, asentir, aceptar, de acuerdo (.), (estar) de acuerdo,
    por supuesto, (.) claro|vale (.), (.) está|muy bien (.), (.) exacto|correcto (.), confirmar,
    yo también (.)
  'no': >-
    (.) =no (.), (oh|ay|que) =no (.), (.) =no (gracias), negar, rechazar, prohibir,
    (.) nunca|jamás (.), de ninguna manera, sacudir la cabeza, imposible, prohibido, no hace falta,
    no =puedes|=debes, (eso|esto) no =es, evitar, ilegal, falso,
    =no (puede|puedo|podía|pudo|quiere|quiero|quería|quiso|es|era), nunca, jamás, (.) nadie,
    =no (hay|había|tenía|tiene|tengo|está|estaba|fue|le|lo|la|me|te|se)
  point: señalar, apuntar, indicar, por allá|allí (.), (.) ahí =está, allá afuera, -señal
  shrug: >-
    quizá, quizás, tal vez, a lo mejor, quién sabe, ni idea, no saber|sé, no lo saber|sé,
    confundido, perplejo, desconcertado, encoger de hombros, (.) no importa (.), (.) por qué (.),
    no entender, misterio, (.) por qué, qué =pasa (.), probablemente, duda, desconocido,
    casualidad
  think: >-
    pensar, pensamiento, pensativo, reflexionar, imaginar, recordar, acordar (de), suponer,
    adivinar, meditar, (se|me|te) preguntar, curioso, adivinanza, cerebro, mente, memoria,
    inteligencia, conocimiento, teoría, aprender, entender, comprender, creer, sabio, sabiduría
  idea: >-
    idea, dar cuenta, (se le) ocurrir, ajá, eureka, inventar, invento, inteligente, astuto,
    (un|buen) plan, solución, creativo, sugerir, sugerencia, innovación
  forget: olvidar, olvidadizo, ups, error, equivocar, sin querer, no recordar
  wish: >-
    desear, deseo, ojalá, esperanza, rezar, orar, anhelar, buena suerte, =espero|=esperamos (que)
  look: >-
    mirar, mirada, =mira, ver, =vio, =vi, =ve (a|el|la|un|una|que|los|las), observar, contemplar,
    divisar, espiar, asomar, notar, vistazo, -(se|te) ver (muy|bien|mal|tan), -(a) ver (.),
    -=nota|=notas|=viste|=visto
  listen: escuchar, oír, =oyó, =oye
  speak: >-
    decir, =dijo, =dice, hablar, preguntar, responder, respuesta, contestar, replicar, balbucear,
    explicar, declarar, anunciar, charlar, conversar, conversación, discurso,
    (le|les|me|te|nos) contar, contar (un|una|la cuento|historia), pedir, hacer ("), describir,
    mencionar, comunicar, entrevista, -(es|querer) decir, -(la|una|esta) =pregunta
  whisper: susurrar, susurro, murmurar, cuchichear, secreto, en voz baja
  shout: gritar, grito, chillar, chillido, exclamar, vociferar, llamar (a|al), -(se|me|te) llamar
  sing: cantar, canto, canción, cantante, tararear, canturrear, melodía
  laugh: >-
    reír, =rió, =rio, =ríe, =riendo, =rieron, risa, risita, carcajada, broma, bromear, chiste,
    gracioso, divertido, burlar, burla, ja ja, jaja, cosquillas, payaso, jiji, -=río|=ríos
  cry: llorar, llanto, lágrima, sollozar, sollozo, gemir, lloriquear, lamentar, lloro
  happy: >-
    feliz, felizmente, felicidad, contento, contenta, alegre, alegremente, alegría, alegrar,
    encantado, disfrutar, divertir, diversión, =sonrió|=sonrieron|=sonriendo, satisfecho,
    afortunado, jugar (juntos|juntas|afuera)
  excited: emocionado, emocionada, entusiasmado, emocionante, entusiasmo, ilusionado, yupi, aventura
  win: >-
    ganar, ganador, victoria, vencer, campeón, triunfo, triunfante, hurra, aclamar, celebrar,
    festejar, fiesta, premio, medalla, felicitar, felicidades, éxito, gol, -=ganas|=ganado,
    -ganar (dinero)
  sad: >-
    triste, tristemente, tristeza, entristecer, infeliz, desdichado, pena, apenado, afligido,
    suspirar, suspiro, desesperado, decepcionado, desilusionado, sentir solo|sola, extrañar (a),
    echar de menos, morir, por desgracia, lamentablemente, desamparado, sin esperanza,
    -(valer la) pena
  angry: >-
    enojar, enojado, enojada, enojo, enfadar, enfadado, enfadada, enfado, furioso, furiosa, furia,
    enfurecer, rabia, (de|la|con|su) =ira, molesto, molesta, indignado, discutir, refunfuñar,
    gruñón, fruncir el ceño, odiar, quejar, injusto, celoso, estúpido, idiota
  afraid: >-
    miedo, miedoso, asustar, asustado, asustada, susto, temer, temor, temeroso, terror, aterrar,
    aterrorizar, aterrado, temblar, pánico, horror, cobarde, -=tema|=temas
  worried: >-
    preocupar, preocupado, preocupada, nervioso, nerviosa, preocupación, ansioso, inquieto,
    (.) oh|ay no, (un|el|gran) problema, estrés, crisis, (muy) difícil
  surprised: >-
    sorpresa, sorprender, sorprendido, sorprendida, asombrar, asombro, asombrado, atónito,
    maravillado, de repente|pronto, repentinamente, milagro, dios mío, extraordinario
  shy: tímido, tímidamente, vergüenza, avergonzado, avergonzar, sonrojar
  bored: aburrido, aburrir, aburrimiento, harto
  disgust: >-
    asco, asqueroso, puaj, guácala, sucio, apestar, apestoso, podrido, oler mal, mal olor, basura,
    feo, contaminación
  relief: alivio, aliviado, uf, por|al fin, por suerte, afortunadamente, menos mal, a salvo, cómodo
  proud: >-
    orgullo, orgulloso, orgullosa, orgullosamente, presumir, presumido, alardear, jactar, vanidoso,
    pavonear, famoso
  love: >-
    amar, amor, =ama (a), enamorar, enamorado, adorar, (le|me|les|te|nos) encantar, cariño,
    cariñoso, (te|los|la) =quiero (.), (te) =quiero (mucho), favorito, (le|me|les|nos) gustar, boda,
    casarse, compasión, adorable, cuidar (de|a), -=amo|=amos, -(le|me|les|nos) =gustaría
  hug: abrazar, abrazo, acurrucar, en @own brazos
  kiss: besar, beso, besito
  beg: rogar, suplicar, implorar, mendigar, piedad
  please: por favor, porfa, (.) =podría|=podrías
  sorry: >-
    (.) lo siento, arrepentir, disculpar, disculpa, perdón, perdonar
  wait: >-
    esperar, (.) espera|esperen|esperad (.), (.) un momento (.), paciencia, (.) todavía|aún no (.),
    aplazar, -esperar (que)
  stop: >-
    detener, =detente, parar, =paró, cesar, (.) alto|basta (.), (.) =para (.), impedir, interrumpir,
    bloquear, obstáculo, -=para|=par|=pares|=pared|=parada
  go: >-
    =vamos (.), =vámonos|=vete|=váyanse, (se|me|nos) ir, =fue|=fueron|=va|=van|=voy (al|hacia),
    =fue|=fueron|=va|=van|=voy (a la|casa|su), (se) marchar, =partió|=partieron, viajar, viaje,
    visitar, (se) ir, =fue (a|al), =fueron (a|al), enviar
  come: >-
    venir, =ven, aproximar, (él|ella|no|se|y|que) =vino, =vino (a|un|una|el|la|corriendo), invitar,
    -=vino|=vinos, -llegar (a ser),
    -llegar (el|la noche|día|hora|momento|invierno|verano|primavera), -=cerca, -acerca (de|del),
    -=volvió|=volvieron|=vuelve (a|loco|loca), -(se) =volvió|=volvieron|=vuelve
  meet: amigo, amiga, amistad, amistoso, (se) encontrar (con), dar la mano, =conoció|=conocieron (a)
  good: >-
    bien hecho, buen trabajo, muy bueno, genial, excelente, perfecto, fantástico, estupendo,
    (.) bravo, (el|la) mejor, buena idea, útil, saludable, eficaz
  bad: >-
    malo, =mal, peor, terrible, horrible, malvado, cruel, egoísta, desastre, fracasar, daño,
    mentiroso, injusticia, codicioso
  careful: >-
    (.) cuidado (.), (con|ten|tengan|tener|mucho) cuidado, cuidadosamente, peligro, peligroso,
    advertir, venenoso, riesgo, frágil, mortal
  help: >-
    socorro, auxilio, (.) =ayuda (.), =ayúdame|=ayúdenme|=ayudadme, (pedir|necesitar) ayuda,
    rescatar, salvar, emergencia, atascado
  give: >-
    dar, =dio, =da, dame, dale, regalar, regalo, ofrecer, entregar, prestar, alimentar,
    (le|les|me|te) traer, servir (el|la|un|una), vender, recompensa, proporcionar,
    -=de|=dé|=di|=dado|=des, -dar (miedo|vuelta|vueltas|igual|pena|vergüenza|a luz),
    -dar (la|un|una|las|media vuelta|paseo|salto|grito|paso|gracias|golpe|patada|beso|abrazo),
    -prestar (atención)
  take: >-
    tomar, coger, sacar, quitar, (se) llevar, recibir,
    -tomar (el|un|una|la sol|siesta|decisión|baño|autobús|tren|ducha), -=tomate|=saco|=sacos|=ropa
  hide: esconder, escondido, escondida, escondite, ocultar, agachar, acechar, disfrazar
  tired: >-
    cansado, cansada, cansar, soñoliento, bostezar, agotado, exhausto, perezoso, tener sueño,
    -cansado (de)
  sleep: >-
    dormir, dormido, dormida, sueño, soñar, siesta, dormitar, roncar, acostar, (a la) cama,
    descansar, almohada, desmayar, -cansado (de)
