# The Portuguese words of each label in a talk, model-written; docs/formats.md explains the entries.
# Left and right are the audience's, so the speaker's own left is `right`.
format: 1
language: pt
labels:
  wave: [olá, oi, adeus, tchau, bom dia, 'boa tarde|noite', 'até logo|breve']
  thank: ['(.) obrigado|obrigada', '(muito) obrigado|obrigada', agradecer, grato]
  'yes': ['=sim', '(.) claro|exato|exatamente (.)', 'com certeza (.)']
  'no': ['(.) não (.)', '(favor .) não', '(favor) não', de jeito nenhum, proibido]
  shrug: [talvez, quem sabe, 'não saber|sei']
  think: ['=pensem|pensemos|pensar', imaginar, ideia, '(se|me) perguntar']
  listen: ['=ouçam|oiçam|escutem']
  big: [enorme, imenso, gigantesco]
  small: [minúsculo, pequenino]
  happy: [feliz, contente, '(um) prazer', alegria, divirtam se]
  proud: [orgulho, orgulhoso, orgulhosa]
  speak: [explicar, '(vou|vamos) apresentar|falar|mostrar|contar', por exemplo]
  come: [aproximem se, '=entrem']
  stop: ['=parem', '=esperem']
  me: ['=eu', '=sou', '=meu (nome)', chamo me, '=me (chamo)', '=mim']
  you: [você, vocês, '=tu', '=vós']
  all_of_you: [
    '=todos|todas vocês|vós|nós', '(a) =todos|todas (.)', 'muitos de vocês|vós', todo mundo,
    toda a gente, senhoras e senhores,
  ]
  welcome: ['bem vindo|vinda|vindos|vindas', boas vindas]
  left: ['(à|sua|tua|vossa|a) =esquerda', '(lado) =esquerdo', '(minha) =direita']
  right: ['(à|sua|tua|vossa|a) =direita', '(lado) =direito', '(minha) =esquerda']
  above: ['acima (de mim|nós|vocês)', '(lá|aqui em) cima', '(para|de) cima', teto, tecto]
  behind: ['atrás (de mim|nós)', '(nas|às minhas) costas']
  first: [
    '(.) =primeiro', primeiramente, '(em) primeiro lugar',
    '(o|a|nosso) =primeiro|primeira (ponto|passo|pergunta|razão|projeto)',
  ]
  second: [
    '(.) =segundo (.)', '(em) segundo lugar',
    '(o|a|nosso) =segundo|segunda (ponto|passo|pergunta|razão|projeto)',
  ]
  third: [
    '(.) =terceiro (.)', '(em) terceiro lugar',
    '(o|a|nosso) =terceiro|terceira (ponto|passo|pergunta|razão|projeto)',
  ]
  more: ['=mais (de|do|que)', '(muito|ainda|vez) =mais', aumentar, aumento, crescer, duplicar]
  less: ['=menos', diminuir, reduzir, '-(pelo|ao|ou|a) =menos']
  on_the_one_hand: ['(por) um lado']
  on_the_other_hand: ['(por) outro lado', '(por) outro (.)', em contrapartida]
  important: [importante, essencial, fundamental, crucial, sobretudo, acima de tudo, '(.) atenção']
  question: >-
    (uma|a|as|suas|alguma|para|esta|há) =pergunta|perguntas, questão, dúvida (.),
    (.) quem|como|quando|qual|quanto|que, (.) o que,
    (.) =podes|=posso|=queres|=tens|=podemos|=sabes (*), -(sem) dúvida
  follow_me: [
    '=sigam|siga|segue (me)', '(me) =sigam|siga|acompanhem', acompanhem me, venham comigo,
    'por aqui (.)',
  ]
  hush: [silêncio, chiu, psiu, shh, '(falar) baixo|baixinho']
