# The Spanish words for the body and for belongings, model-written. ../en/story_words.yaml explains them.
format: 1
language: es
labels:
  head: cabeza, (la) frente (.)
  eye: ojo, parpadear, guiñar
  ear: oreja, auriculares
  nose: nariz, hocico
  mouth: boca, labio, (la|su) lengua (.), diente, lamer
  tummy: barriga, estómago, panza, vientre, embarazada
  leg: pierna, pata, pie, rodilla, zapato, bota, calcetín
  hand: mano, dedo, pulgar, guante
  hair: pelo, cabello, peinar, trenza
  tail: >-
    (la|su|una) cola, rabo
  spine: espalda, lomo
  pot: olla, cuenco, tazón, cesta, canasta, cubo, balde, jarra, sartén, plato, taza, vasija
  bag: bolsa, bolso, (un|el) saco, mochila, maleta, equipaje
  road: >-
    (el|un|del|al|su) camino, carretera, calle, sendero
  wall: pared, muro, valla
  screen: pantalla, televisión, tele, ventana, cuadro, pizarra, mapa, cartel
  boat: barco, bote, barca, balsa, navegar
  bicycle: bicicleta, bici, pedalear, moto
  umbrella: paraguas, sombrilla
  mirror: espejo, reflejo
  glasses: gafas, anteojos, lentes
  fruit: >-
    fruta, manzana, mango, pera, naranja, tomate, patata, cebolla, limón, coco, huevo, piedra,
    plátano, banana, zanahoria, calabaza, nuez, sandía
  guitar: guitarra, ukelele
  flute: flauta, trompeta, clarinete, saxofón
  piano: piano, pianista
  smoke: humo, vapor
