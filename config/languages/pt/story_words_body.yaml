# The Portuguese words for the body and for belongings, model-written. ../en/story_words.yaml explains them.
format: 1
language: pt
labels:
  head: cabeça, testa
  eye: olho, piscar, -=olho (para)
  ear: orelha, auscultadores
  nose: nariz, focinho
  mouth: boca, lábio, dente, lamber
  tummy: barriga, estômago, grávida
  leg: perna, pata, pé, joelho, sapato, bota
  hand: mão, dedo, polegar, luva
  hair: cabelo, pentear, penteado, trança
  tail: cauda, rabo
  spine: >-
    (as|nas|suas|minhas) costas, dorso
  pot: panela, pote, tigela, cesto, cesta, balde, jarro, frigideira, prato, chávena, xícara
  bag: >-
    (um|o) saco, sacola, bolsa, mochila, mala, bagagem
  road: estrada, (o|um|no|do|a) caminho, rua, trilho
  wall: parede, muro, (a|uma) cerca (.), vedação
  screen: ecrã, tela, televisão, janela, quadro, mapa, cartaz
  boat: barco, navio, jangada, navegar
  bicycle: bicicleta, pedalar, mota, moto
  umbrella: guarda chuva, chapéu de chuva, sombrinha
  mirror: espelho, reflexo
  glasses: >-
    óculos
  fruit: fruta, fruto, maçã, manga, pera, laranja, tomate, batata, cebola, limão, coco, ovo, pedra
  guitar: guitarra, violão, cavaquinho
  flute: flauta, trompete, clarinete, saxofone
  piano: piano, pianista
  smoke: fumo, fumaça, vapor
