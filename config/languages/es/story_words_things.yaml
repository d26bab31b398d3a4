# The Spanish words for animals, people, everyday things and the senses, model-written.
# ../en/story_words.yaml explains the entries.
format: 1
language: es
labels:
  lion: león, leona, tigre, leopardo, pantera, guepardo, jaguar, rugir, rugido
  beast: >-
    bestia, fiera, loba, osito, dragón, dinosaurio, monstruo, ogro, gruñir, garra, colmillo,
    animal salvaje
  crocodile: cocodrilo, caimán, tiburón, hipopótamo, mandíbula
  bird: >-
    pájaro, pajarito, ave, gorrión, cuervo, águila, halcón, paloma, petirrojo, alondra, ruiseñor,
    mirlo, urraca, loro, cisne, cigüeña, garza, gaviota, avestruz, buitre, golondrina, colibrí, ala,
    (el|su|del) pico, pluma, nido, piar, trinar, graznar
  chicken: gallina, gallo, pollo, pollito, polluelo, pavo, cacarear, picotear, quiquiriquí
  duck: ganso, oca, pato, patito, pingüino, cuac, -=pata|=patas
  owl: búho, lechuza
  dog: perro, perra, perrito, cachorro, ladrar, ladrido, guau guau
  cat: gato, gata, gatito, miau, maullar, ronronear
  elephant: elefante, elefanta, trompa, mamut
  monkey: mono, monito, gorila, chimpancé, babuino, simio
  snake: serpiente, culebra, víbora, pitón, gusano, lombriz, oruga, sisear
  frog: rana, sapo, renacuajo, croar
  fish: pez, pececito, pescado, delfín, ballena, aleta
  rabbit: conejo, conejito, liebre
  mouse: ratón, ratoncito, =rata|=ratas, ardilla, hámster
  cow: vaca, toro, buey, ternero, (el|su) =ganado, búfalo, cabra, chivo, rinoceronte, cuerno, mugir
  horse: caballo, yegua, poni, cebra, unicornio, galopar, trotar, relinchar
  butterfly: mariposa, polilla, libélula
  insect: insecto, abeja, avispa, mosquito, mosca, luciérnaga, zumbar, zumbido, bicho
  spider: araña, hormiga, cangrejo, escarabajo, escorpión, cucaracha, termita, ciempiés, mariquita
  tortoise: tortuga, caracol, babosa
  giraffe: jirafa, cuello largo
  baby: >-
    =bebé|=bebés, cuna, acunar, recién nacido, nacer
  child: >-
    =niños|=niñas, (un|una) niño|niña, niñito, niñita, hermanito, hermanita, nieto
  king: rey, reina, príncipe, princesa, emperador, corona, trono
  old: >-
    anciano, anciana, abuelo, abuela, abuelita, abuelito, viejito, viejita, bastón,
    hombre|mujer viejo|mayor
  hero: héroe, heroína, superhéroe, valiente, valentía, coraje
  robot: robot, máquina, mecánico
  ghost: fantasma, espíritu, embrujado
  magic: magia, mágico, mago, bruja, brujo, hada, varita, hechizo, abracadabra
  house: >-
    casa, casita, hogar, cabaña, choza, techo, tejado, castillo, palacio, granero, apartamento,
    edificio
  box: caja, cajita, paquete, cofre, baúl
  ball: pelota, balón, baloncesto, tenis
  hat: sombrero, gorro, gorra, casco, capucha
  dress: >-
    vestir, vestido, ropa, abrigo, chaqueta, camisa, suéter, uniforme, disfraz, -=viste,
    -=visto|=vistos|=vista|=vistas
  phone: teléfono, telefonear, celular, (el|su|mi) móvil, llamar por teléfono
  camera: cámara, foto, fotografía, fotógrafo, filmar
  computer: >-
    computadora, ordenador, teclado, teclear, internet, correo electrónico, programar, algoritmo,
    digital, videojuego, -=programa|=programas
  money: >-
    dinero, pagar, comprar, moneda, precio, euro, dólar, =caro|=caros, (hombre|ser|hacer) rico,
    impuesto, deuda, economía, riqueza
  drum: tambor, tamborilear, tocar el tambor
  music: >-
    música, músico, violín, orquesta, concierto,
    tocar (la|el guitarra|flauta|violín|piano|trompeta)
  bell: campana, campanilla, timbre, cascabel, din don
  airplane: avión, avioneta, piloto, aeropuerto, helicóptero
  rocket: cohete, nave espacial, astronauta
  train: tren, locomotora, ferrocarril
  flower: flor, florecer, pétalo, =rosas, girasol, tulipán
  tree: >-
    árbol, arbolito, bosque, selva, jungla, arboleda, roble, pino, abeto, sauce, encina, manzano,
    palmera, rama, matorral
  smell: oler, olor, olfatear, husmear, aroma, perfume
  delicious: delicioso, sabroso, jugoso, ñam, mmm, (qué|muy|tan) rico, saborear
  hungry: hambre, hambriento, apetito, hambruna
  hurt: >-
    doler, dolor, doloroso, (.) ay (.), herir, herido, herida, lastimar, hacer daño, sangrar,
    sufrir, calambre, -(.) ay (no)
  sick: enfermo, enfermar, enfermedad, fiebre, gripe, resfriado, vomitar, virus, náusea
  sneeze: estornudar, estornudo, achís
  breathe: respirar, respiración, aliento, inhalar, exhalar, jadear, pulmón
  blow: soplar, soplido, inflar, silbar, silbato
  loud: ruido, ruidoso, estruendo, ensordecedor, bocina
  hot: caliente, calor, caluroso, sudar, sudor, picante
  cold: frío, helado (.), congelar, hielo, invierno, tiritar, brr, nevera, -(un|el|de|comer) helado
  strong: fuerte, fuerza, músculo, poderoso, esfuerzo, fortalecer
  heart: corazón, latido, latir, -=lata|=latas
  wolf: lobo, zorro, zorra, chacal, hiena
  bear: oso, osa, panda
  pig: cerdo, cerdito, jabalí, puerco
  deer: ciervo, venado, reno, alce, antílope, gacela
  donkey: burro, asno, mula
  camel: camello, dromedario, joroba
