# The Portuguese words for people and places, model-written. ../en/story_words.yaml explains them.
format: 1
language: pt
labels:
  someone: >-
    mãe, pai, mamãe, mamã, papai, papá, irmão, irmã, esposa, marido, filho, filha, tia, tio, primo,
    prima, (um|uma) homem|mulher|senhora|senhor|pessoa, (seu|meu|sua|minha) amigo|amiga,
    agricultor, fazendeiro, médico, enfermeira, caçador, pescador, vizinho, convidado, visitante
  family: família, =pais, parente, aldeão, (os) =outros (.), (outros|outras) animais|crianças
  place: >-
    aldeia, vila, cidade, mercado, reino, escola, parque, jardim, quinta (.), fazenda, hospital,
    igreja, (a|na) cozinha, ilha, campo, caverna, loja, (um|o|outro) lugar
  arrive: chegar, chegada, =veio, =vieram, aproximar, aparecer
  shoo: afugentar, enxotar, expulsar, (.) vai embora, (.) vai te embora, (.) xô, livrar se
  never_mind: não importa, tanto faz, deixa para lá, não faz mal, ignorar
  scold: ralhar, repreender, castigar, castigo, punir, travesso, ameaçar, culpar, acusar
  calm: >-
    acalmar, calma, calmo, tranquilo, relaxar, não te preocupes, não se preocupe, consolar,
    suavemente
  promise: prometer, promessa, jurar, garantir, acredita em mim
  await: >-
    =esperou, =esperava, =esperaram, =esperando, aguardar, impaciente
  choose: escolher, escolha, selecionar, decidir, decisão, preferir, opção
  easy: fácil, facilmente, (muito|tão|é) simples
  difficult: difícil, dificuldade, complicado, problema, desafio
  so_so: mais ou menos, aproximadamente, às vezes, quase, assim assim, depende
  next: >-
    (.) depois, (e) depois, (.) então, em seguida, a seguir, no dia seguinte, (na) manhã seguinte
  each: cada (um|uma|animal|pessoa|criança), um por um, um a um, aqui e ali, passo a passo, à vez
  raise_hand: levantar a mão, mãos ao ar, voluntário, alguma pergunta
  smile: sorrir, sorriso, sorridente
  work: trabalhar, trabalho, trabalhador, ocupado, tarefa
  play: brincar, brincadeira, brinquedo, jogar (futebol|com|à|ao), jogo, futebol
  teach: ensinar, professor, professora, lição, aula
  share: partilhar, compartilhar, repartir, distribuir, generoso
  show: mostrar, demonstrar, eis, (.) este|esta|isto =é, (.) aqui =está|=estão, por exemplo
  admire: bonito, lindo, belo, maravilhoso, magnífico, admirar, beleza
  quote: entre aspas, assim chamado
