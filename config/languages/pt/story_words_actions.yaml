# The Portuguese words for actions with the hands, and ways of moving, model-written.
# ../en/story_words.yaml explains the entries.
format: 1
language: pt
labels:
  eat: >-
    comer, =come, =comeu, comida, devorar, morder, mordida, dentada, mastigar, roer, engolir,
    pastar, alimento, refeição, almoço, almoçar, jantar, lanche, lanchar, ceia, banquete,
    piquenique, café da manhã, pequeno almoço, (eu|te) =como, sobremesa, pizza, -=como|=coma
  drink: >-
    beber, bebida, gole, =sede, sedento, tomar (água|leite|chá|suco|sumo), cerveja,
    -=bebé|=bebê|=bebés|=bebês
  open: abrir, destapar, desembrulhar, -abrir (os olhos)
  close: fechar, dobrar, -fechar (os olhos)
  push: empurrar, empurrão
  pull: puxar, puxão, arrastar, rebocar, extrair, remover
  lift: levantar (o|a|os|as|um|uma), erguer, içar, -levantar|erguer (a cabeça|voz)
  carry: carregar, transportar, levar (o|a|os|as|um|uma)
  put: colocar, pousar (o|a), =pôr|=pôs|=põe|=puseram|=ponho|=põem, arrumar, organizar, instalar
  throw: >-
    atirar, lançar, arremessar, jogar (fora|pedras), deitar|jogar fora, malabarismo,
    -(a|uma|sua) =lança
  catch: apanhar, capturar, caçar
  grab: agarrar, roubar, arrancar
  pick: colher (*), colheita, catar, escolher (um|uma|o|a), -(a|uma|de) =colher
  hold: segurar, agarrar (se), -=seguro|=seguros, -(estar|ser) =segura
  shake: sacudir, abanar, agitar, chacoalhar
  squeeze: apertar, esmagar, espremer, amassar, pilar, ordenhar
  break: >-
    quebrar, partir (o|a|os|as|um|uma|se), rasgar, rachar, destruir, estragar, -=parte|=partes,
    -(a) partir
  cut: cortar, recortar, fatiar, tesoura, =faca|=facas, descascar
  chop: machado, lenhador, derrubar (a|uma árvore), cortar (lenha), cortar (a|uma|as árvore)
  hammer: martelo, martelar, consertar, pregar, ferramenta, carpinteiro
  hit: >-
    bater, golpe, golpear, pancada, soco, murro, tapa, chute, espancar, atacar, lutar, luta, brigar,
    briga, combater, -(coração) bater, -bater (palmas), -batata
  knock: bater à|na porta, toc toc, truz truz
  pour: >-
    despejar, encher, derramar, entornar, verter, regar, regador, deitar (água|leite), adicionar,
    esvaziar
  stir: >-
    mexer (o|a), misturar, mistura, cozinhar, cozer, fritar, sopa, mingau, receita,
    -(a|na|da) =cozinha
  dig: cavar, escavar, enterrar, =pá, enxada, lavrar, -=planta|=plantas
  sweep: varrer, vassoura, ancinho
  wash: lavar, enxaguar, sabão, sabonete, -(a|de) =lava
  wipe: limpar, esfregar, polir, enxugar, escovar, -=limpo|=limpos|=limpas
  write: escrever, anotar, rabiscar, lápis, caneta, carta, caderno
  paint: pintar, pintura, desenhar, desenho, colorir, pincel, decorar
  read: ler, livro, jornal, biblioteca, revista, leitura, dicionário
  count: >-
    contar (até|os|as|quantos), calcular, somar, matemática, =quantos|=quantas,
    quatro|cinco|seis|sete|oito|nove|dez (*), por cento
  tie: amarrar, atar, =nó, embrulhar, enrolar, corda, -=até
  touch: tocar (no|na|em|nos|nas), apalpar, cutucar
  stroke: acariciar, afagar, fazer festas|carinho, macio, fofo, suave, peludo
  clap: aplaudir, aplauso, bater palmas
  search: >-
    procurar, procura, busca, explorar, vasculhar, perdido, (.) onde estar, cadê, não encontrar,
    binóculo
  find: encontrar, descobrir, descoberta, achar (o|a|um|uma), tesouro
  run: >-
    correr, corrida, correria, apressar, disparar (para), -(água|rio|tudo) correr,
    -correr (bem|mal)
  flee: fugir, fuga, escapar, sair correndo
  walk: >-
    andar, caminhar, caminhada, passear, passeio, vaguear, vagar, mancar, coxear, a pé,
    (um|uns|alguns|os|seus) =passo|=passos, -=caminho|=caminhos, -andar (de),
    -=gatinho|=gatinha|=gatinhos, -(a) seguir
  sneak: >-
    esgueirar, ponta|pontas|bicos dos|de pés, sorrateiramente, de fininho, às escondidas, ladrão
  march: marchar, desfile, desfilar, pisotear, soldado, exército
  crawl: rastejar, gatinhar, engatinhar, de gatas, -=gatinho|=gatinha|=gatinhos
  jump: saltar, salto, saltitar, pular, pulo, canguru, gafanhoto
  climb: trepar, escalar, escada, subir (à|ao|na|no|numa|a|em)
  swim: nadar, piscina, natação, (peixe|pato) =nada, -=nada
  fly: voar, voo, vôo, =voa, esvoaçar, sobrevoar, planar, pairar, bater as asas
  fall: cair, =caiu, queda, desabar, pingar, deixar cair, -(noite) cair, -(ao) cair (da)
  trip: tropeçar, tombar, tombo, cambalear, perder o equilíbrio
  dance: dançar, dança, dançarino, bailarina, bailar, baile
  spin: girar, rodar, rodopiar, pião, tonto, dar voltas, -=giro
  roll: rolar, rebolar, (a|uma|as|de) roda, cambalhota, pneu
  slide: escorregar, deslizar, escorregadio, patinar, esquiar, trenó
  swing: balançar, baloiçar, balanço, baloiço, embalar, de um lado para o outro
  sit: >-
    =sentar|=sentou|=sentaram|=senta|=sentam|=sentado|=sentada|=sentados|=sentadas|=sentava|=sentavam|=sentei
  stretch: esticar, espreguiçar, acordar, despertar, levantar (se|me), (se|me) levantar, -=acordo
  row: remar, remo, canoa
  drive: >-
    conduzir, dirigir (o|um), motorista, carro, autocarro, ônibus, camião, caminhão, táxi, trator,
    volante
  ride: cavalgar, montar (a|no|na|num), a cavalo
