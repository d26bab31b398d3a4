# The Spanish words of each label in a story, model-written; docs/formats.md explains the entries.
format: 1
language: es
labels:
  wave: [
    hola, adiós, chao, saludar, saludo, despedir, despedida, bienvenido, bienvenida,
    'hasta luego|pronto|mañana (.)', buenos días, 'buenas tardes|noches', agitar la mano,
  ]
  bow: [
    gracias, agradecer, agradecido, gratitud, reverencia, inclinar, arrodillar, '-gracias (a|al)',
    '-=gracia',
  ]
  'yes': [
    '(.) =sí (.)', '(que|oh|pues|decir) =sí', asentir, aceptar, 'de acuerdo (.)',
    '(estar) de acuerdo', por supuesto, '(.) claro|vale (.)', '(.) está|muy bien (.)',
  ]
  'no': [
    '(.) =no (.)', '(oh|ay|que) =no (.)', '(.) =no (gracias)', negar, rechazar, prohibir,
    '(.) nunca|jamás (.)', de ninguna manera, sacudir la cabeza,
  ]
  point: [señalar, apuntar, indicar, 'por allá|allí (.)', '-señal']
  shrug: [
    quizá, quizás, tal vez, a lo mejor, quién sabe, ni idea, 'no saber|sé', 'no lo saber|sé',
    confundido, perplejo, desconcertado, encoger de hombros, '(.) no importa (.)',
  ]
  think: [
    pensar, pensamiento, pensativo, reflexionar, idea, imaginar, recordar, 'acordar (de)', suponer,
    decidir, adivinar, meditar, '(se|me|te) preguntar', dar cuenta, '(se le) ocurrir',
  ]
  look: [
    mirar, mirada, '=mira', ver, '=vio', '=vi', '=ve (a|el|la|un|una|que|los|las)', observar,
    contemplar, examinar, divisar, espiar, asomar, buscar, notar, vistazo,
    '-(se|te) ver (muy|bien|mal|tan)', '-(a) ver (.)', '-=nota|notas|viste|visto',
  ]
  listen: [escuchar, oír, '=oyó', '=oye']
  shout: [
    gritar, grito, chillar, chillido, exclamar, vociferar, aclamar, hurra, 'llamar (a|al)',
    '-(se|me|te) llamar',
  ]
  sing: [cantar, canto, canción, cantante, tararear, canturrear, melodía, coro]
  laugh: [
    reír, '=rió', '=rio', '=ríe', '=riendo', '=rieron', risa, risita, carcajada, broma, bromear,
    chiste, gracioso, divertido, burlar, burla, ja ja, jaja, '-=río|ríos',
  ]
  cry: [llorar, llanto, lágrima, sollozar, sollozo, gemir, lloriquear, lamentar, lloro]
  eat: [
    comer, '=come', '=comen', comida, devorar, morder, mordisco, mordisquear, masticar, roer,
    tragar, saborear, pastar, alimentar, alimento, desayunar, desayuno, almorzar, almuerzo,
    merendar, merienda, cenar, cena, banquete, festín, hambre, hambriento, apetito, ñam,
    '-=como|cómo|coma', '(yo|me|te|lo) =como',
  ]
  sleep: [
    dormir, dormido, dormida, sueño, soñar, siesta, dormitar, roncar, bostezar, cansado, cansada,
    soñoliento, acostar, '(a la) cama', '-cansado (de)', cansar,
  ]
  run: [
    correr, '=corre', carrera, corretear, apresurar, apurar, dar prisa, galopar, trotar, huir,
    escapar, perseguir, '-(agua|río) correr', '-correo',
  ]
  walk: [
    caminar, caminata, andar, pasear, paseo, marchar, vagar, deambular, gatear, cojear,
    'arrastrar (por|hasta|hacia)', de puntillas, a pie, '(un|unos|sus|los) =paso|pasos',
    '-=camino|caminos', '-(en) marcha', escabullir,
  ]
  jump: [saltar, salto, brincar, brinco, rebotar, abalanzar]
  fly: [volar, vuelo, '=vuela', revolotear, aletear, sobrevolar]
  fall: [
    caer, '=cayó', caída, tropezar, derrumbar, desplomar, resbalar, '-(noche|tarde) caer',
    '-(al) caer (la)', '-caer (bien|mal|enfermo|enferma)',
  ]
  big: [
    grande, gran, enorme, inmenso, gigante, gigantesco, grandísimo, grandote,
    '(muy|más|tan|demasiado) alto|alta', '-gran (idea|día|alegría|sorpresa|parte|amigo|cantidad)',
  ]
  small: [
    pequeño, pequeña, pequeñito, pequeñita, chiquito, chiquita, chiquitito, diminuto, minúsculo,
    enano,
  ]
  happy: [
    feliz, felizmente, felicidad, contento, contenta, alegre, alegremente, alegría, alegrar,
    encantado, sonreír, sonrisa, sonriente, emocionado, emocionada, entusiasmado, disfrutar,
    celebrar, festejar, divertir,
  ]
  sad: [
    triste, tristemente, tristeza, entristecer, infeliz, desdichado, pena, apenado, afligido,
    suspirar, suspiro, desesperado, decepcionado, desilusionado, '(.) lo siento',
    'sentir solo|sola', '-(valer la) pena', arrepentir, disculpar,
  ]
  angry: [
    enojar, enojado, enojada, enojo, enfadar, enfadado, enfadada, enfado, furioso, furiosa, furia,
    enfurecer, rabia, '(de|la|con|su) =ira', molesto, molesta, indignado, regañar, reñir, discutir,
    refunfuñar, gruñón, fruncir el ceño,
  ]
  afraid: [
    miedo, miedoso, asustar, asustado, asustada, susto, temer, temor, temeroso, terror, aterrar,
    aterrorizar, aterrado, espantar, temblar, tiritar, pánico, preocupar, preocupado, preocupada,
    nervioso, nerviosa, horror, cobarde, tímido, '-=tema|temas',
  ]
  surprised: [
    sorpresa, sorprender, sorprendido, sorprendida, asombrar, asombro, asombrado, atónito,
    maravillado, 'de repente|pronto', repentinamente,
  ]
  bird: [
    pájaro, pajarito, ave, gorrión, cuervo, águila, halcón, búho, lechuza, paloma, petirrojo,
    alondra, ruiseñor, mirlo, urraca, loro, pavo, cisne, ganso, oca, pato, patito, gallina, gallo,
    pollo, pollito, polluelo, cigüeña, garza, gaviota, pingüino, avestruz, buitre, golondrina,
    colibrí, ala, '(el|su|del) pico', pluma, nido, piar, trinar, cacarear, graznar,
  ]
  speak: [
    decir, '=dijo', '=dice', hablar, preguntar, responder, respuesta, contestar, replicar, susurrar,
    murmurar, balbucear, explicar, declarar, anunciar, charlar, conversar, conversación, discurso,
    '(le|les|me|te|nos) contar', 'contar (un|una|la cuento|historia)', '-(es|querer) decir',
    '-(la|una|esta) =pregunta', pedir, prometer, advertir, 'hacer (")',
  ]
  give: [
    dar, '=dio', '=da', dame, dale, regalar, regalo, ofrecer, entregar, prestar, compartir,
    repartir, '-=de|dé|di|dado|des', '-dar (miedo|vuelta|vueltas|igual|pena|vergüenza|a luz)',
    '-dar (la|un|una|las|media vuelta|paseo|salto|grito|paso|gracias|golpe|patada|beso|abrazo)',
    '-prestar (atención)',
  ]
  take: [
    tomar, coger, agarrar, atrapar, recoger, arrebatar, robar, capturar, recolectar, sacar, quitar,
    '(se) llevar', '-tomar (el|un|una|la sol|siesta|decisión|baño|autobús|tren|ducha)',
    '-=tomate|saco|sacos|ropa',
  ]
  come: [
    venir, '=ven', '=viene', llegar, acercar, aproximar, '(él|ella|no|se|y|que) =vino',
    '=vino (a|un|una|el|la|corriendo)', '-=vino|vinos', '-llegar (a ser)',
    '-llegar (el|la noche|día|hora|momento|invierno|verano|primavera)', '-=cerca',
    '-acerca (de|del)', regresar, '=volvió|volvieron|vuelve',
    '-=volvió|volvieron|vuelve (a|loco|loca)', '-(se) =volvió|volvieron|vuelve',
  ]
  stop: [
    detener, '=detente', parar, '=paró', cesar, '(.) alto|basta (.)',
    '(.) espera|esperen|esperad (.)', '-=para|par|pares|pared|parada', '(.) =para (.)',
  ]
  hide: [esconder, escondido, escondida, escondite, ocultar, agachar, acechar, disfrazar]
  proud: [
    orgullo, orgulloso, orgullosa, orgullosamente, presumir, presumido, alardear, jactar, vanidoso,
    pavonear, triunfo, triunfante,
  ]
  drink: [
    beber, bebida, sorber, sorbo, trago, '=sed', sediento, 'tomar (agua|leche|té|café|jugo|zumo)',
    '-=bebé|bebés',
  ]
  love: [
    amar, amor, '=ama (a)', enamorar, enamorado, adorar, '(le|me|les|te|nos) encantar', abrazar,
    abrazo, besar, beso, acurrucar, cariño, cariñoso, '(te|los|la) =quiero (.)',
    '(te) =quiero (mucho)', '-=amo|amos',
  ]
  beg: [por favor, rogar, suplicar, implorar, rezar, mendigar, piedad]
  sun: ['=sol', soleado, amanecer, atardecer, alba]
  wind: [
    viento, ventoso, brisa, ráfaga, vendaval, tormenta, tempestad, huracán, tornado, torbellino,
    soplar,
  ]
  tree: [
    árbol, arbolito, bosque, selva, jungla, arboleda, roble, pino, abeto, sauce, encina, manzano,
    palmera, rama, arbusto, matorral,
  ]
  beast: [
    animal, bestia, fiera, león, leona, tigre, leopardo, pantera, lobo, loba, zorro, zorra, chacal,
    hiena, jabalí, perro, perra, perrito, cachorro, oso, osa, osito, cocodrilo, caimán, dragón,
    dinosaurio, monstruo, ogro, rugir, rugido, gruñir, garra, colmillo,
  ]
  water: [
    agua, '=río|ríos', arroyo, riachuelo, lago, laguna, estanque, charco, charca, mar, océano,
    cascada, lluvia, llover, '=llueve', inundación, ola, nadar, chapotear, salpicar, '-=nada',
    '(pez|pato) =nada',
  ]
  hit: [
    golpear, golpe, pegar, patear, patada, puñetazo, bofetada, azotar, atacar, pelear, pelea,
    luchar, lucha, aplastar, martillar, 'tocar|llamar a la puerta', '-(de) golpe',
  ]
