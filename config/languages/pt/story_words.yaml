# The Portuguese words for feelings, social phrases and the mind, model-written.
# ../en/story_words.yaml explains the entries.
format: 1
language: pt
labels:
  wave: >-
    olá, oi, adeus, tchau, acenar, aceno, cumprimentar, saudar, despedir, despedida,
    bem vindo|vinda|vindos|vindas, (.) bom dia, (.) boa tarde|noite, até logo
  bow: vénia, vênia, reverência, curvar, ajoelhar, majestade
  thank: >-
    (.) obrigado|obrigada, (muito|dizer) obrigado|obrigada, agradecer, agradecido, grato, gratidão
  'yes': >-
    =sim, concordar, aceitar, assentir, (.) claro (.), (.) claro que, (.) está|tudo|muito bem (.),
    com certeza (.), (.) exato|exatamente (.), confirmar, eu também (.)
  'no': >-
    (.) não (.), (oh|ah|que) não (.), (.) não (obrigado|obrigada), recusar, negar, proibir,
    (.) nunca|jamais (.), nem pensar, de jeito nenhum, abanar|sacudir a cabeça, impossível,
    proibido, não =podes|=deves, não é verdade|possível|preciso, evitar, ilegal, falso,
    =não (pode|posso|podia|conseguia|conseguiu|quer|quero|queria|é|era), nunca, jamais,
    (.) ninguém
  point: apontar, indicar, acolá, (.) ali|lá =está (ele|ela), por ali (.)
  shrug: >-
    talvez, quem sabe, se calhar, não saber|sei, não fazer|ter ideia, confuso, perplexo, intrigado,
    encolher os ombros, dar de ombros, (.) não importa (.), (.) porquê (.), (.) por quê,
    não entender|compreender, mistério, (.) por que, (.) porque é que, provavelmente, dúvida,
    desconhecido
  think: >-
    pensar, pensamento, pensativo, refletir, reflectir, imaginar, lembrar, recordar, supor,
    adivinhar, meditar, (se|me) perguntar, perguntar (se a si), curioso, adivinha, cérebro,
    memória, inteligência, conhecimento, teoria
  idea: >-
    ideia, idéia, perceber, eureca, inventar, invenção, inteligente, esperto, (um) plano, solução,
    criativo, sugerir, sugestão, inovação
  forget: esquecer, ops, opa, erro, engano, sem querer, não lembrar
  wish: >-
    desejar, desejo, esperança, oxalá, tomara, rezar, orar, boa sorte, quem me dera, =espero (que)
  look: >-
    olhar, =olha, =olhe, ver, =viu, =vê, =vi, =viram, =veja, =vejo, observar, espreitar, espiar,
    avistar, contemplar, reparar, notar, olhadela, olhada, (estar) =vendo, conferir,
    -=olho|=olhos|=nota|=notas|=via|=vista|=verão|=vendo|=vir
  listen: ouvir, escutar, -(o|os|no|ao|seu|seus) =ouvido|=ouvidos
  speak: >-
    dizer, =disse, =diz, falar, perguntar, responder, resposta, retorquir, gaguejar, explicar,
    declarar, anunciar, conversar, conversa, discurso, (lhe|lhes|me|te) contar,
    contar (lhe|lhes|me|te|que|tudo), contar (uma|a história), pedir, =faz|=fez ("), descrever,
    mencionar, comunicar, entrevista, -(querer) dizer, -(a|uma) =pergunta
  whisper: sussurrar, murmurar, cochichar, segredo, segredar, baixinho, em voz baixa
  shout: >-
    gritar, grito, gritaria, berrar, berro, exclamar, chamar, -(se|me|te) chamar,
    -chamar (se|me|te), -=chamado|=chamada|=chama|=chamas
  sing: cantar, canção, cantiga, cantor, cantora, cantarolar, melodia, -=canto|=cantos
  laugh: >-
    rir, =riu, =ri, =riram, =rindo, riso, risada, gargalhada, gargalhar, piada, engraçado,
    divertido, zombar, troçar, gozar (com), caçoar, ha ha, haha, cócegas, palhaço, hihi, -=rio|=rios
  cry: chorar, choro, lágrima, soluçar, choramingar, gemer, lamentar
  happy: >-
    feliz, felicidade, contente, alegre, alegremente, alegria, alegrar, satisfeito, encantado,
    divertir, diversão, sortudo, brincar (juntos|juntas)
  excited: >-
    animado, animada, entusiasmado, empolgado, emocionado, emocionante, entusiasmo, oba, aventura
  win: >-
    ganhar, vencer, vencedor, vitória, campeão, triunfo, triunfante, hurra, celebrar, comemorar,
    festejar, festa, prémio, prêmio, medalha, parabéns, sucesso, golo, gol,
    -ganhar (dinheiro|um|uma)
  sad: >-
    triste, tristemente, tristeza, entristecer, infeliz, infelizmente, mágoa, magoado, suspirar,
    suspiro, desesperado, desiludido, desapontado, decepcionado, solitário, (que) pena, morrer,
    saudade, sentir falta, coitado, desamparado, sem esperança
  angry: >-
    zangar, zangado, zangada, raiva, furioso, furiosa, fúria, enfurecer, irritar, irritado,
    irritada, (ficar|estar|muito) bravo|brava, chateado, chateada, aborrecido, indignado, discutir,
    discussão, resmungar, rabugento, odiar, detestar, reclamar, queixar, injusto, ciumento,
    invejoso, estúpido, idiota
  afraid: >-
    medo, medroso, amedrontado, assustar, assustado, assustada, assustador, susto, temer, temor,
    receio, terror, aterrorizado, apavorado, pavor, tremer, pânico, horror, covarde, cobarde,
    -=tema|=temas|=temos|=tem|=trem
  worried: >-
    preocupar, preocupado, preocupada, nervoso, nervosa, preocupação, ansioso, aflito,
    (.) oh|ai não, (um|o|grande) problema, stress, crise, (muito) difícil
  surprised: >-
    surpresa, surpreso, surpreender, surpreendido, espanto, espantado, admirado, chocado,
    maravilhado, de repente, subitamente, repentinamente, uau, milagre, meu deus, extraordinário
  shy: tímido, timidamente, vergonha, envergonhado, corar, -=cor|=cores|=coro
  bored: tédio, entediado, chato, farto
  disgust: >-
    nojo, nojento, eca, sujo, sujeira, feder, fedor, fedorento, podre, cheirar mal, mau cheiro,
    lixo, feio, poluição
  relief: >-
    alívio, aliviado, ufa, finalmente, felizmente, ainda bem, a salvo, em segurança, confortável,
    tranquilizar
  proud: >-
    orgulho, orgulhoso, orgulhosa, orgulhosamente, orgulhar, gabar, vaidoso, vaidosa, exibir (se),
    famoso
  love: >-
    amar, =amo, =ama, amor, apaixonar, apaixonado, adorar, carinho, carinhoso, favorito, preferido,
    gostar (de|do|da|dos|das|muito), casamento, =casar|=casou|=casaram, compaixão,
    cuidar (de|do|da|dos|das), -=gostaria|=gostariam|=gostaríamos (de|muito)
  hug: abraçar, abraço, aconchegar, nos braços
  kiss: beijar, beijo, beijinho
  beg: implorar, suplicar, rogar, mendigar, piedade
  please: por favor, faz favor
  sorry: desculpa|desculpe (.), sinto muito, arrepender, desculpar, desculpa, perdão, perdoar
  wait: >-
    esperar, (.) espera|espere|esperem (.), (.) um momento (.), paciência, (.) ainda não (.),
    adiar, -esperar (que)
  stop: >-
    parar, =pare, =parou, =pára, cessar, (.) basta|alto|chega (.), (.) =para (.), impedir,
    interromper, bloquear, obstáculo, -=para|=par|=pares|=parada|=parede
  go: >-
    =vamos (.), vamos lá, embora (.), ir embora, =foi|=foram|=vai|=vão|=vou|=ir (para|ao|à|até),
    =partiu|=partiram, viajar, viagem, visitar, mandar embora
  come: >-
    vir, =vem, =venha, convidar, -=viram|=vira|=virar,
    -chegar (a|o noite|hora|dia|inverno|momento), -(noite|dia|hora) chegar, -(que) =vem (.),
    -voltar (a), -=volta|=voltas
  meet: >-
    amigo, amiga, amizade, amigável, encontrar (se com), apertar a mão,
    =conheceu|=conheceram (o|a|um|uma)
  good: >-
    bom trabalho, muito bom, ótimo, óptimo, excelente, perfeito, fantástico, incrível,
    (o|a) melhor, boa ideia, útil, saudável, eficaz
  bad: >-
    mau, =má, ruim, pior, errado, terrível, horrível, malvado, cruel, egoísta, desastre, falhar,
    dano, mentiroso, injustiça, ganancioso
  careful: >-
    cuidado, cuidadosamente, cuidadoso, perigo, perigoso, avisar, (.) atenção, venenoso, risco,
    frágil, mortal
  help: >-
    socorro, (.) =ajuda (.), =ajude|=ajudem|=ajuda me, (me) =ajude|=ajudem, (pedir|de) ajuda,
    salvar, resgatar, emergência
  give: >-
    dar, =deu, =dá, =dê, oferecer, entregar, emprestar, (um|o|de|os) presente, prenda, alimentar,
    trazer (lhe|me|um|uma), servir (o|a|um|uma), vender, recompensa, fornecer,
    -=de|=da|=das|=do|=dos|=dado|=dados|=deste|=desse|=demos|=deus,
    -dar (certo|errado|conta|medo|para),
    -dar (um|uma volta|passeio|salto|pulo|grito|passo|beijo|abraço|olhada|pontapé|chute)
  take: >-
    pegar, tirar, buscar, tomar, receber, -(a|uma|de) =colher,
    -tomar (banho|conta|cuidado|café|uma decisão), -pegar (fogo|no sono),
    -=leve|=leves|=tomate|=tiro
  hide: esconder, escondido, escondida, esconderijo, ocultar, agachar, disfarçar
  tired: >-
    cansado, cansada, cansar, sonolento, bocejar, exausto, preguiçoso, (com|ter) sono, -cansado (de)
  sleep: >-
    dormir, adormecer, sono, soneca, sesta, cochilar, cochilo, ressonar, roncar, sonhar, sonho,
    (para a) cama, (na) cama, descansar, deitar (se), (se) deitar, almofada, travesseiro, desmaiar,
    -cansado (de)
