# The Spanish words for weather, directions, sizes, amounts and time, model-written.
# ../en/story_words.yaml explains the entries.
format: 1
language: es
labels:
  sun: >-
    =sol, soleado, amanecer, alba
  water: >-
    agua, =río|=ríos, arroyo, riachuelo, lago, laguna, estanque, charca, mar, océano, cascada,
    inundación, ola, fluir, playa, líquido, -=nada
  rain: lluvia, llover, =llueve, lluvioso, llovizna, aguacero
  wind: viento, ventoso, brisa, ráfaga, vendaval, viento soplar
  storm: tormenta, tempestad, huracán, tornado, torbellino, trueno, relámpago
  snow: nieve, nevar, nevado
  cloud: nube, nublado, niebla, evaporar
  fire: fuego, (las|en) =llamas, quemar, arder, incendio, hoguera, fogata, vela, (la|de) =lava
  explode: explotar, explosión, estallar, reventar, erupción, bum, pum, fuegos artificiales
  splash: chapotear, salpicar, charco, chapuzón, plaf, empapado, rociar, chof, glu glu
  bubble: burbuja, burbujear, hervir, espuma, pompa
  melt: derretir, fundir, disolver
  float: flotar, globo, cometa, a la deriva
  sink: hundir, sumergir, bucear, zambullir, ahogar, submarino
  shine: brillar, brillante, brillo, resplandecer, iluminar, luz, lámpara, linterna, -(dar a) luz
  dark: oscuro, oscuridad, oscurecer, anochecer, medianoche, (de|la|una|esa) noche, ciego
  star: estrella, estrellita, centellear, galaxia
  moon: luna, -=lunes
  rainbow: arcoíris, arco iris, colorido
  mountain: montaña, monte, colina, =cerro|=cerros, volcán, acantilado, empinado, pirámide
  world: mundo, (la) tierra (.), planeta, universo, mundial
  grow: crecer, crecimiento, brotar, germinar, hinchar, desarrollar, desarrollo
  vibrate: vibrar, vibración, terremoto, retumbar, (tierra|suelo) temblar
  crash: chocar, choque, accidente, (se) estrellar, conflicto, cataplum
  bounce: rebotar, rebote, trampolín, arriba y abajo
  attract: imán, magnético, atraer, pegamento, pegajoso, unir, conectar, conexión, vínculo
  separate: separar, dividir, apartar, separación, aislar, independiente
  disappear: desaparecer, desvanecer, esfumar, invisible
  change: >-
    cambiar, (un|el) cambio, transformar, convertir, intercambiar, adaptar, modificar, evolución,
    -(a|en) cambio
  up: subir, ascender, elevar, hacia arriba, (@move) arriba
  down: bajar, descender, abajo, (al) suelo, atardecer, -=bajo|=bajos|=bajas
  below: debajo, =bajo (el|la|los|las|un|una|tierra), subterráneo, fondo, profundo
  inside: >-
    dentro, adentro, entrar, meter, interior, incluir, (en) la olla|cesta|bolsa,
    -=entre|=meta|=metas, -dentro (de poco)
  out: >-
    afuera, salir, (por|hacia|de) =fuera, =fuera (de|del), liberar, expulsar, externo, -=sal,
    -salir (bien|mal)
  around: alrededor, rodear, órbita, por todas partes, entorno, vecindario
  across: cruzar, puente, al otro lado, transportar, transmitir
  through: a través, atravesar, túnel
  forward: >-
    adelante, avanzar, todo recto|derecho, progreso, continuar, por lo tanto, objetivo,
    hacia adelante
  back: >-
    regresar, =volvió|=volvieron|=vuelve, retroceder, hacia atrás, de vuelta|regreso, devolver,
    volver a casa, -=volvió|=volvieron|=vuelve (a|loco|loca), -(se) =volvió|=volvieron|=vuelve
  far: lejos, lejano, distancia, horizonte, al|el extranjero, más allá
  near: >-
    =cerca, cercano, junto a|al, al lado, -(la|una) =cerca
  here: aquí, acá, aquí (.)
  between: >-
    =entre, (en|el) medio (de|del), centro
  high: cielo, en lo alto, (@move *) alto, por encima
  big: >-
    grande, gran, enorme, inmenso, gigante, gigantesco, grandísimo, grandote,
    -gran (idea|día|alegría|sorpresa|parte|amigo|cantidad)
  small: >-
    pequeño, pequeña, pequeñito, pequeñita, chiquito, chiquita, chiquitito, diminuto, minúsculo,
    enano, (un) poquito, molécula, detalle
  tall: >-
    (muy|más|tan|demasiado) alto|alta, torre, rascacielos, altura,
    (árbol|hombre|mujer|edificio|es|era) alto
  long: largo, longitud, interminable, para siempre, medir, -(lo) largo, -largo (tiempo|rato|día)
  round: redondo, círculo, esfera, anillo, aro, agujero, hoyo
  flat: plano, liso, llano, llanura, superficie, aplanar, desierto, plataforma
  thin: delgado, flaco, estrecho, angosto
  fat: gordo, grueso, gordito, hinchado
  heavy: pesado, pesar, =peso, -(a) pesar
  fast: >-
    rápido, rápidamente, veloz, velocidad, deprisa, inmediatamente, de inmediato, enseguida,
    dar prisa, urgente
  slow: lento, lentamente, despacio, poco a poco
  one: >-
    (.) =uno (.), (solo|sólo) =un|=uno|=una, (un|una) =solo|=sola
  two: >-
    =dos, ambos, gemelos, (un) par, doble
  three: >-
    tres
  many: >-
    =muchos|=muchas|=tantos|=tantas|=muchísimos, montón, multitud, cientos, miles, millones, manada,
    rebaño, lleno de, variedad, mayoría, abundante, -=muchas (gracias|veces)
  all: >-
    =todos|=todas (los|las|sus), =todo (.), =todo|=toda (el|la|su|lo), entero, completamente,
    (.) todos|todas (*), totalmente
  nothing: >-
    =nada (.), vacío, cero, nadie (.), no haber nada|nadie, escasez, ninguna parte,
    no =tengo|=tenemos|=hay, -(de) =nada
  half: mitad, pedazo, trozo, porción
  same: >-
    igual, (el|la|lo|los|las) mismo, idéntico, parecido, comparar, imitar, al mismo tiempo,
    -mismo (tiempo)
  different: diferente, distinto, diferencia, opuesto, (lo|al) contrario, distinguir
  together: >-
    =juntos|=juntas, equipo, reunir, comunidad, unidos, combinar, cooperación
  again: >-
    otra vez, de nuevo, nuevamente, una y otra vez, una vez más, repetir, todos los días, cada día,
    ciclo, constantemente, practicar, rutina, cada día|mañana|noche, a menudo
  time: >-
    reloj, hora, minuto, (es|muy|demasiado|llegar) tarde, (mucho|a) tiempo, despertador, horario,
    a tiempo, mediodía
  now: hoy, (.) ahora, ahora (.), ahora mismo, actualmente
  past: >-
    ayer, (el) pasado, antiguo, hace mucho, había|érase una vez, anoche, antepasado, anteriormente
  future: >-
    futuro, (.) mañana, (hasta|para) mañana, más tarde, día|mañana siguiente, algún día,
    (.) pronto, a la larga
  start: >-
    empezar|comenzar (.), =empecemos|=comencemos, comienzo, principio, (estar) listo, preparados
  finish: terminar, (el) fin (.), (.) fin (.), acabar (.), colorín colorado, al final, concluir
