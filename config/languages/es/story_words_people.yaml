# The Spanish words for people and places, model-written. ../en/story_words.yaml explains them.
format: 1
language: es
labels:
  someone: >-
    madre, padre, mamá, papá, hermano, hermana, esposa, esposo, marido, hijo, hija, tía, tío,
    primo, prima, (un|una) hombre|mujer|señora|señor|persona, (su|mi) amigo|amiga|mujer, granjero,
    agricultor, médico, doctor, enfermera, cazador, pescador, vecino, invitado, visitante
  family: familia, =padres, pariente, aldeano, (los) demás, (otros) animales|niños
  place: >-
    pueblo, aldea, ciudad, mercado, reino, escuela, colegio, parque, jardín, granja, zoológico,
    hospital, iglesia, (la) cocina, isla, campo, valle, cueva, tienda, (un|el|otro) lugar
  arrive: llegar, llegada, =vino (a|un|una|el|la), =vinieron, =viene, =vienen, acercar, aparecer
  shoo: ahuyentar, espantar, (.) vete, (.) lárgate, (.) fuera (.), deshacerse
  never_mind: no importa, da igual, olvídalo, ignorar, (.) tonterías
  scold: regañar, reñir, castigar, castigo, travieso, amenazar, culpar, acusar
  calm: >-
    calmar, calma, tranquilo, tranquilizar, relajar, no te preocupes, no tengas miedo, consolar,
    suavemente
  promise: prometer, promesa, jurar, garantizar, créeme
  await: >-
    =esperó, =esperaba, =esperaron, =esperaban, =esperando, aguardar, impaciente
  choose: elegir, escoger, elección, seleccionar, decidir, decisión, preferir, opción
  easy: fácil, fácilmente, sencillo
  difficult: difícil, dificultad, complicado, problema, desafío
  so_so: más o menos, aproximadamente, a veces, casi, depende
  next: >-
    (.) luego, (y) luego, (.) entonces, (.) después (.), a continuación, al día siguiente,
    (la) mañana siguiente
  each: >-
    cada (uno|una|animal|persona|niño), uno por uno, uno a uno, aquí y allá, paso a paso,
    por turnos
  raise_hand: levantar la mano, manos arriba, voluntario, alguna pregunta
  smile: sonreír, sonrisa, sonriente
  work: trabajar, trabajo, trabajador, ocupado, tarea
  play: jugar, juego, juguete, fútbol
  teach: enseñar, maestro, maestra, profesor, profesora, lección, aula
  share: compartir, repartir, generoso
  show: mostrar, demostrar, (.) este|esta|esto =es, (.) aquí =está|=están|=hay, por ejemplo
  admire: hermoso, bonito, precioso, bello, lindo, maravilloso, magnífico, admirar, belleza
  quote: entre comillas, así llamado
