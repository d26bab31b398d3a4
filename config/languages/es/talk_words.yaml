# The Spanish words of each label in a talk, model-written; docs/formats.md explains the entries.
# Left and right are the audience's, so the speaker's own left is `right`.
format: 1
language: es
labels:
  wave: [hola, adiós, buenos días, 'buenas tardes|noches', 'hasta luego|pronto']
  thank: ['=gracias', agradecer, agradecido, '-(.) gracias (a|al)', '-(es|posible) gracias (a|al)']
  'yes': ['(.) =sí (.)', por supuesto, '(.) claro|exacto (.)', '(.) de acuerdo (.)']
  'no': ['(.) =no (.)', '(favor .) =no', de ninguna manera, prohibido]
  shrug: [quizá, quizás, tal vez, quién sabe, ni idea, 'no saber|sé', 'no lo saber|sé']
  think: ['=piensen|pensemos|pensad|pensar', imaginar, idea, '(se|me|os) preguntar']
  listen: ['=escuchen|escuchad|escucha|escuche']
  big: [enorme, inmenso, gigantesco]
  small: [diminuto, minúsculo]
  happy: [feliz, contento, contenta, encantado, encantada, '(un) placer', alegrar, disfrutar]
  proud: [orgullo, orgulloso, orgullosa]
  speak: [explicar, '(les|os) presentar|hablar|mostrar|contar', por ejemplo]
  come: [acérquense, acercaos, '(.) pasen|adelante']
  stop: ['(.) alto (.)', '=esperen|esperad', deténganse]
  me: ['=yo', '=soy', '=me (llamo)', '=mi (nombre)', '=mí']
  you: [usted, ustedes, vosotros, vosotras, '=tú', '=ti']
  all_of_you: >-
    =todos|todas ustedes|vosotros|vosotras|nosotros, (a) =todos|todas (.),
    muchos de ustedes|vosotros, todo el mundo, señoras y señores, damas y caballeros, (la) gente,
    (las) personas
  welcome: [bienvenido, bienvenida, bienvenidos, bienvenidas]
  left: ['(su|tu|vuestra|la|mano) =izquierda', '(lado) =izquierdo', '(mi) =derecha']
  right: ['(su|tu|vuestra|la|mano) =derecha', '(lado) =derecho', '(mi) =izquierda']
  above: [arriba, 'encima (de mí|nosotros|ustedes)', 'sobre (nuestras cabezas)', techo]
  behind: ['detrás (de mí|nosotros)', 'detrás (mío)', '(a mi|mis) espalda']
  first: [
    '(.) =primero', '(en) primer lugar',
    '(el|la|nuestro) =primer|primera (punto|paso|pregunta|razón|proyecto)',
  ]
  second: [
    '(.) =segundo (.)', '(en) segundo lugar',
    '(el|la|nuestro) =segundo|segunda (punto|paso|pregunta|razón|proyecto)',
  ]
  third: [
    '(.) =tercero (.)', '(en) tercer lugar',
    '(el|la|nuestro) =tercer|tercera (punto|paso|pregunta|razón|proyecto)',
  ]
  more: [
    '=más (de|que)', '(mucho|aún|vez) =más', aumentar, aumento, crecer, duplicar, '-(una vez) =más',
  ]
  less: ['=menos', disminuir, reducir, '-(al|lo|o|a) =menos']
  on_the_one_hand: ['(por) un lado', '(por) una parte']
  on_the_other_hand: >-
    (por) otro lado, (por) otra parte, (por el) otro, en cambio, (el|la) =otro|=otra, (*) o (* .)
  important: [importante, esencial, fundamental, crucial, sobre todo, '(.) atención', '(la) clave']
  question: >-
    (una|la|las|sus|alguna|para|esta|hay) =pregunta|preguntas, duda (.),
    (.) qué|quién|cómo|cuándo|cuál|cuánto|adónde,
    (.) =puedes|=puedo|=quieres|=tienes|=has|=eres|=podemos|=sabes (*), -(sin) duda
  follow_me: [
    síganme, sígame, sígueme, seguidme, acompáñenme, acompañadme, 'vengan|venid conmigo',
    'por aquí (.)',
  ]
  hush: [silencio, chist, shh, '(en) voz baja']
