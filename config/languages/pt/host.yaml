# Model-written. ../en/host.yaml and docs/audience.md explain the kinds.
opening_claps:
  - Agora vocês escolhem! Aplaudam os dois, e com mais força o preferido.
  - Vamos jogar! Dois gestos. Aplaudam os dois. Ganha o mais aplaudido.
opening_votes:
  - Agora vocês escolhem! Vejam os dois e votem pelo telefone.
  - Vamos jogar! Dois gestos, um voto. Telefones prontos!
opening_hands:
  - Agora vocês escolhem! Vejam os dois e levantem a mão pelo preferido.
  - Vamos jogar! Dois gestos, um voto. Mãos prontas!
question: ["Que gesto combina melhor com “{word}”?"]
first: ["“{word}”. Assim?", "Para “{word}”, isto?", "Agora “{word}”. Assim?", "“{word}”! Este?"]
second: ["Ou assim?", "Ou talvez assim?", "Ou este outro?"]
dance_question: ["Que passo de dança combina melhor?"]
dance_first: ["Com esta música, assim?", "Que tal este passo?", "Aqui danço assim?"]
dance_second: ["Ou assim?", "Ou talvez este passo?"]
vote: [Votem agora!, "Um ou dois? Votem!", Últimos votos!]
hands: ["Mãos ao ar pelo primeiro! E agora, mãos ao ar pelo segundo!"]
first_wins: [O primeiro!, Número um!, Ganha o primeiro!]
second_wins: [O segundo!, Número dois!, Ganha o segundo!]
draw: [Empate!, Gostam dos dois!]
no_answer: [Que difícil!, Fica para a próxima.]
closing: ["Obrigado! Não vou esquecer.", "Fim do jogo. Muito obrigado!"]
study_opening_claps:
  - "Antes de começar, uma pergunta. Vou fazer um trecho de dois modos. Aplaudam os dois, e com mais força o melhor."
study_opening_votes:
  - "Antes de começar, uma pergunta. Vou fazer um trecho de dois modos. Vejam os dois e votem pelo telefone."
study_opening_hands:
  - "Antes de começar, uma pergunta. Vou fazer um trecho de dois modos. Vejam os dois e levantem a mão pelo melhor."
study_question: ["Qual modo é melhor?"]
study_first: ["Este é o primeiro modo."]
study_second: ["E este é o segundo modo."]
study_closing: ["Obrigado! E agora, desde o início."]
