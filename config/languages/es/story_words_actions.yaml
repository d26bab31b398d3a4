# The Spanish words for actions with the hands, and ways of moving, model-written.
# ../en/story_words.yaml explains the entries.
format: 1
language: es
labels:
  eat: >-
    comer, =come, =comen, comida, devorar, morder, mordisco, mordisquear, masticar, roer, tragar,
    pastar, alimento, desayunar, desayuno, almorzar, almuerzo, merendar, merienda, cenar, cena,
    banquete, festín, (yo|me|te|lo) =como, postre, pizza, -=como|=cómo|=coma
  drink: >-
    beber, bebida, sorber, sorbo, trago, =sed, sediento, tomar (agua|leche|té|café|jugo|zumo),
    cerveza, -=bebé|=bebés
  open: abrir, destapar, desenvolver, -abrir (los|sus ojos)
  close: cerrar, encerrar, portazo, plegar, -cerrar (los|sus ojos), -=cerro|=cerros
  push: empujar, empujón
  pull: jalar, halar, tirar (de|del), tirón, arrastrar, remolcar, extraer
  lift: levantar, alzar, izar, -levantar (la cabeza|vista|voz)
  carry: cargar, llevar (un|una|el|la|los|las|su|sus), acarrear, -=cargo
  put: poner (el|la|los|las|un|una|su|sus), (lo|la|los|las) poner, colocar, organizar, instalar
  throw: lanzar, arrojar, tirar, aventar, desechar, malabares, -=lanza (.)
  catch: atrapar, capturar, cazar, pillar
  grab: agarrar, arrebatar, robar
  pick: cosechar, cosecha, recolectar, arrancar, recoger (fruta|frutas|flores)
  hold: sostener, sujetar, aferrar
  shake: sacudir, agitar, zarandear
  squeeze: apretar, aplastar, exprimir, estrujar, amasar, machacar, ordeñar
  break: romper, roto, quebrar, rasgar, destrozar, destruir
  cut: >-
    cortar, recortar, rebanar, tijera, cuchillo, pelar, afeitar,
    -=corto|=cortos|=cortas|=corte|=pelo|=pelos
  chop: talar, hacha, leñador, cortar (leña), cortar (el|un|los árbol)
  hammer: martillo, martillar, reparar, arreglar, clavar, herramienta, carpintero, -=clave
  hit: >-
    golpear, golpe, pegar, puñetazo, bofetada, azotar, atacar, pelear, pelea, luchar, lucha,
    -(de) golpe
  knock: tocar|llamar a la puerta, tocar|golpear la puerta, toc toc
  pour: >-
    verter, llenar, derramar, regar, regadera, echar (agua|leche), añadir, vaciar,
    -=lleno|=llena|=llenos|=llenas|=verte
  stir: >-
    revolver, remover, mezclar, mezcla, cocinar, batir, freír, sopa, guiso, receta, -(la) =cocina
  dig: cavar, excavar, enterrar, pala, azada, arar, -=planta|=plantas
  sweep: barrer, escoba, rastrillo, -=barro|=barra
  wash: lavar, fregar, enjuagar, jabón, -=lava
  wipe: limpiar, frotar, pulir, secar (el|la|los|las), borrar, -=limpio|=limpios|=limpias
  write: escribir, anotar, lápiz, bolígrafo, carta, cuaderno
  paint: pintar, pintura, dibujar, dibujo, colorear, pincel, decorar
  read: leer, libro, periódico, biblioteca, revista, diccionario
  count: >-
    contar (hasta|los|las|cuántos), calcular, sumar, matemáticas, cuántos|cuántas,
    cuatro|cinco|seis|siete|ocho|nueve|diez (*), por ciento
  tie: atar, amarrar, nudo, envolver, trenzar, cuerda, -=cosa|=cosas
  touch: tocar, palpar, presionar, -(le|me|te) tocar
  stroke: acariciar, caricia, suave, peludo, esponjoso
  clap: aplaudir, aplauso, palmadas
  search: >-
    buscar, busca, búsqueda, explorar, rebuscar, perdido, (se) perder, (.) dónde estar, no encontrar
  find: >-
    encontrar, hallar, descubrir, descubrimiento, tesoro, -(se) =encuentra|=encuentran|=encontraba
  run: correr, =corre, carrera, corretear, apresurar, apurar, -(agua|río) correr, -correo
  flee: huir, escapar, fugar, huida, salir corriendo
  walk: >-
    caminar, caminata, andar, pasear, paseo, vagar, deambular, cojear, a pie,
    (un|unos|sus|los) =paso|=pasos, seguir (a|al), -=camino|=caminos, -(en) marcha
  sneak: de puntillas, escabullir, sigilosamente, a hurtadillas, a escondidas, ladrón
  march: marchar, desfilar, desfile, pisotear, soldado, ejército, -(en) marcha
  crawl: gatear, a gatas, arrastrar (por|hasta|hacia), reptar
  jump: saltar, salto, brincar, brinco, abalanzar, canguro, saltamontes
  climb: trepar, escalar, escalera, subir (a|al|por)
  swim: nadar, piscina, nadador, (pez|pato) =nada, -=nada
  fly: volar, vuelo, =vuela, revolotear, aletear, sobrevolar
  fall: >-
    caer, =cayó, caída, derrumbar, desplomar, gotear, dejar caer, -(noche|tarde) caer,
    -(al) caer (la), -caer (bien|mal|enfermo|enferma)
  trip: tropezar, tropezón, tambalear, perder el equilibrio
  dance: bailar, baile, danza, danzar, bailarín, bailarina
  spin: girar, dar vueltas, remolino, mareado, dar la vuelta
  roll: rodar, rueda, voltereta
  slide: resbalar, deslizar, resbaladizo, patinar, esquiar, tobogán, trineo
  swing: columpio, columpiar, balancear, mecer, hamaca, de un lado a otro
  sit: >-
    =sentó|=sentaron|=sentado|=sentada|=sentados|=sentadas|=sentarse|=siéntate|=siéntense|=sentaba|=sentaban|=sentar,
    (se) =sienta|=sientan, tomar asiento
  stretch: estirar, desperezar, despertar, (se|me) levantar, =levantarse
  row: remar, remo, canoa
  drive: conducir, manejar, conductor, coche, auto, carro, autobús, camión, taxi, tractor, volante
  ride: cabalgar, montar (en|a), jinete, motocicleta
