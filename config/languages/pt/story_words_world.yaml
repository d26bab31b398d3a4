# The Portuguese words for weather, directions, sizes, amounts and time, model-written.
# ../en/story_words.yaml explains the entries.
format: 1
language: pt
labels:
  sun: >-
    =sol, ensolarado, soalheiro, amanhecer, alvorada
  water: >-
    água, =rio|=rios, riacho, ribeiro, lago, lagoa, charco, mar, oceano, cascata, cachoeira,
    inundação, onda, fluir, praia, líquido, -=nada
  rain: chuva, chover, chuvoso, chuvisco, aguaceiro
  wind: vento, ventar, ventoso, ventania, brisa, rajada, vendaval, vento soprar
  storm: tempestade, furacão, tornado, trovão, trovoada, relâmpago, temporal
  snow: neve, nevar
  cloud: nuvem, nublado, nevoeiro, neblina, evaporar
  fire: fogo, (as|em) =chamas, queimar, arder, incêndio, fogueira, vela, (a|de) =lava
  explode: explodir, explosão, rebentar, estourar, erupção, bum
  splash: chapinhar, poça, respingar, esguichar, encharcado, splash, chape, glu glu
  bubble: bolha, borbulhar, ferver, espuma
  melt: derreter, dissolver, descongelar
  float: flutuar, boiar, balão, pipa, à deriva
  sink: afundar, mergulhar, mergulho, afogar, submarino, debaixo d|de água
  shine: >-
    brilhar, brilhante, brilho, reluzir, iluminar, luz, lâmpada, lanterna, candeeiro, -(dar à) luz
  dark: escuro, escuridão, escurecer, anoitecer, meia noite, (à|de|uma|naquela|a) noite, cego
  star: estrela, estrelinha, cintilar, galáxia
  moon: lua, luar
  rainbow: arco íris, colorido
  mountain: >-
    montanha, (o|no|do|ao) monte, colina, (o|no|do|um) morro, vulcão, penhasco, íngreme, pirâmide
  world: mundo, (a|na) terra (.), planeta, universo, mundial, -(todo) mundo
  grow: crescer, crescimento, brotar, germinar, inchar, desenvolver, desenvolvimento
  vibrate: vibrar, vibração, terramoto, terremoto, (terra|chão) tremer
  crash: colidir, colisão, esbarrar, acidente, chocar|bater (contra), conflito, catrapum
  bounce: quicar, ressaltar, trampolim, para cima e para baixo
  attract: íman, ímã, magnético, atrair, cola, grudar, pegajoso, unir, conectar, ligação, conexão
  separate: separar, dividir, afastar, separação, isolar, independente
  disappear: desaparecer, sumir, invisível, -=sumo
  change: >-
    mudar, mudança, transformar, trocar, substituir, adaptar, modificar, alterar, evolução, -=mudo,
    -(em) troca
  up: subir, para cima, elevar, pôr de pé
  down: descer, para baixo, baixar, abaixar, (no|ao) chão, pôr do sol, -=baixo|=baixa|=baixos
  below: debaixo, embaixo, por baixo, sob, subterrâneo, (no|ao) fundo, profundo
  inside: dentro, entrar, meter, enfiar, interior, incluir, na panela|cesta|bolsa, -=entre|=meta
  out: >-
    =fora (de|da|do), (lá|para|de) =fora, sair, libertar, externo
  around: >-
    ao redor, à|em volta, rodear, cercar, órbita, por toda a parte, ambiente, vizinhança, -=cerca
  across: atravessar, ponte, outro lado, transmitir, transferir
  through: através, túnel, furar
  forward: >-
    em frente (.), para a frente, para frente, adiante, avançar, progresso, continuar, (.) portanto,
    objetivo
  back: >-
    regressar, voltar, voltar a casa, de volta, para trás, recuar, devolver, retornar, -voltar (a),
    -=volta|=voltas
  far: longe, distante, longínquo, distância, horizonte, no|ao estrangeiro
  near: perto, próximo (de|da|do), ao lado, junto a|ao|à|de|do|da
  here: aqui, cá (.), aqui (.)
  between: >-
    =entre (os|as|o|a|dois|duas), (no) meio, (no) centro
  high: céu, (no|lá) alto, lá em cima, por cima, acima
  big: >-
    grande, maior, enorme, imenso, gigante, gigantesco, grandão,
    -grande|maior (ideia|alegria|surpresa|parte|amigo|dia)
  small: >-
    pequeno, pequena, pequenino, pequenina, pequenininho, pequenito, menor, minúsculo, anão,
    (um) bocadinho|pouquinho, molécula, detalhe
  tall: >-
    (muito|mais|tão|demasiado|ser|árvore|homem) alto|alta, torre, arranha céu,
    -(falar|gritar|cantar|rir *) alto
  long: >-
    comprido, longo, comprimento, interminável, para sempre, medir, -(ao) longo, -longo (tempo|dia)
  round: redondo, círculo, esfera, anel, argola, buraco
  flat: >-
    =plana|=planas, liso, achatado, planície, superfície, deserto
  thin: magro, fino, estreito, magrinho
  fat: gordo, grosso, gordinho, inchado
  heavy: pesado, pesar, peso
  fast: rápido, rapidamente, depressa, veloz, velocidade, imediatamente, despachar, urgente
  slow: lento, lentamente, devagar, devagarinho, pouco a pouco, aos poucos
  one: >-
    (.) =um (.), (só|apenas) =um|=uma, (um|uma) único|só
  two: >-
    =dois|=duas, ambos, gémeos, gêmeos, duplo
  three: >-
    três
  many: >-
    =muitos|=muitas|=tantos|=tantas, um monte (de), multidão, centenas, milhares, milhões, manada,
    rebanho, bando, cheio de, variedade, maioria, abundante, -=muitas (vezes)
  all: >-
    =tudo, =todos|=todas (os|as), =todo|=toda (o|a), (.) =todos, inteiro, completamente,
    (.) todos|todas (*), totalmente
  nothing: >-
    =nada (.), vazio, zero, ninguém (.), não haver nada|ninguém, escassez, lado|lugar nenhum,
    não =há|=havia, -(de) =nada
  half: metade, pedaço, pedacinho, fatia
  same: >-
    igual, (o|a|os|as|da|do|na|no) mesmo, idêntico, parecido, semelhante, comparar, imitar,
    ao mesmo tempo
  different: diferente, diferença, oposto, contrário, distinguir
  together: >-
    =juntos|=juntas, equipa, equipe, reunir, juntar (se), comunidade, combinar, cooperação
  again: >-
    outra vez, de novo, novamente, mais uma vez, repetir, todos os dias, ciclo, constantemente,
    praticar, rotina
  time: >-
    relógio, hora, minuto, atrasado, (é|era|muito) tarde, (muito|a) tempo, despertador, horário,
    a tempo, meio dia
  now: hoje, (.) agora, agora (.), agora mesmo, atualmente
  past: >-
    ontem, (o|no) passado, antigamente, antigo, era uma vez, há muito tempo, há muitos anos,
    antepassado, anteriormente
  future: amanhã, futuro, mais tarde, dia|manhã seguinte, em breve, dia seguinte, a longo prazo
  start: começar (.), vamos começar, começo, início, (estar) pronto
  finish: terminar, acabar (.), (o) fim (.), (.) fim (.), concluir, no fim|final
