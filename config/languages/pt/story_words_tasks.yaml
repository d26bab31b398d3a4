# The Portuguese words for everyday tasks, model-written. ../en/story_words.yaml explains them.
format: 1
language: pt
labels:
  build: construir, edificar, construção
  plant: plantar, semear, semente, cultivar, -planta
  press: premir, botão, clicar, interruptor, acender (a luz), apagar (a luz)
  twist: torcer, enroscar, aparafusar, chave, trancar
  flip: de cabeça para baixo, do avesso, ao contrário, vice versa
  sprinkle: polvilhar, salpicar, pitada, temperar
  scratch: coçar, arranhar, comichão, coceira, esgravatar
  sew: coser, costurar, tricotar, tecer, agulha, alfaiate, bordar
  bathe: banho, banhar, duche, chuveiro, banheira
  brush_teeth: escovar os dentes, lavar os dentes, escova de dentes, pasta de dentes
  cough: tossir, tosse
  balance: equilíbrio, equilibrar, equilibrista
  follow: seguir (o|a|os|as), perseguir
  stand: levantar se, (se) levantar, de pé, levanta te
  turn: virar se, (se) virar, olhar para trás
  top: em cima, cobrir, tapar, tampa, camada, empilhar, topo
  full: cheio, repleto, transbordar, demais (.)
  inspect: examinar, inspecionar, verificar, lupa, microscópio, analisar
  pick_up: apanhar (do chão), recolher, pegar (do chão)
