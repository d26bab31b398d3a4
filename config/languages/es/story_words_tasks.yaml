# The Spanish words for everyday tasks, model-written. ../en/story_words.yaml explains them.
format: 1
language: es
labels:
  build: construir, edificar, construcción
  plant: plantar, sembrar, semilla, cultivar, -planta
  press: pulsar, botón, hacer clic, interruptor, encender (la luz), apagar (la luz)
  twist: torcer, enroscar, atornillar, llave
  flip: voltear, al revés, boca abajo, viceversa
  sprinkle: espolvorear, esparcir, pizca, sazonar
  scratch: rascar, arañar, picazón, escarbar
  sew: coser, tejer, aguja, sastre, bordar
  bathe: bañar, duchar, ducha, bañera, (un) baño
  brush_teeth: cepillar los dientes, lavar los dientes, cepillo de dientes, pasta de dientes
  cough: toser, tos, carraspear
  balance: equilibrio, equilibrar, equilibrista
  follow: seguir (a|al|el|la|las|los), perseguir
  stand: levantarse, (se|me|te|nos) levantar, ponerse de pie, (se) poner de pie, levántate
  turn: darse la vuelta, (se) dar la vuelta, (se) volver hacia, girarse, mirar atrás
  top: encima, cubrir, tapar, tapa, capa, apilar, cima
  full: lleno, repleto, demasiado (.), rebosar
  inspect: examinar, inspeccionar, revisar, comprobar, lupa, microscopio, analizar
  pick_up: >-
    recoger
