# The Portuguese words of each label in a story, model-written; docs/formats.md explains the entries.
format: 1
language: pt
labels:
  wave: [
    olá, oi, adeus, tchau, acenar, aceno, cumprimentar, saudar, despedir, despedida,
    'bem vindo|vinda|vindos|vindas', '(.) bom dia', '(.) boa tarde|noite', até logo,
  ]
  bow: [
    '(.) obrigado|obrigada', '(muito|dizer) obrigado|obrigada', agradecer, agradecido, grato,
    gratidão, vénia, vênia, reverência, curvar, ajoelhar,
  ]
  'yes': [
    '=sim', concordar, aceitar, assentir, '(.) claro (.)', '(.) claro que',
    '(.) está|tudo|muito bem (.)', 'com certeza (.)',
  ]
  'no': [
    '(.) não (.)', '(oh|ah|que) não (.)', '(.) não (obrigado|obrigada)', recusar, negar, proibir,
    '(.) nunca|jamais (.)', nem pensar, de jeito nenhum, 'abanar|sacudir a cabeça',
  ]
  point: [apontar, indicar, acolá]
  shrug: [
    talvez, quem sabe, se calhar, 'não saber|sei', 'não fazer|ter ideia', confuso, perplexo,
    intrigado, encolher os ombros, dar de ombros, '(.) não importa (.)',
  ]
  think: [
    pensar, pensamento, pensativo, refletir, reflectir, ideia, idéia, imaginar, lembrar, recordar,
    supor, decidir, adivinhar, meditar, perceber, '(se|me) perguntar', 'perguntar (se a si)',
  ]
  look: [
    olhar, '=olha', '=olhe', ver, '=viu', '=vê', '=vi', '=viram', '=veja', '=vejo', observar,
    espreitar, espiar, avistar, contemplar, examinar, reparar, notar, procurar, procura, olhadela,
    olhada, '-=olho|olhos|nota|notas|via|vista|verão|vendo|vir', '(estar) =vendo',
  ]
  listen: [ouvir, escutar, '-(o|os|no|ao|seu|seus) =ouvido|ouvidos']
  shout: [
    gritar, grito, gritaria, berrar, berro, exclamar, chamar, hurra, '-(se|me|te) chamar',
    '-chamar (se|me|te)', '-=chamado|chamada|chama|chamas',
  ]
  sing: [cantar, canção, cantiga, cantor, cantora, cantarolar, melodia, coro, '-=canto|cantos']
  laugh: [
    rir, '=riu', '=ri', '=riram', '=rindo', riso, risada, gargalhada, gargalhar, piada, engraçado,
    divertido, zombar, troçar, 'gozar (com)', caçoar, ha ha, haha, '-=rio|rios',
  ]
  cry: [chorar, choro, lágrima, soluçar, choramingar, gemer, lamentar]
  eat: [
    comer, '=come', '=comeu', comida, devorar, morder, mordida, dentada, mastigar, roer, engolir,
    saborear, pastar, alimentar, alimento, refeição, almoço, almoçar, jantar, lanche, lanchar, ceia,
    banquete, piquenique, café da manhã, pequeno almoço, fome, faminto, esfomeado, apetite,
    '-=como|coma', '(eu|te) =como',
  ]
  sleep: [
    dormir, adormecer, sono, soneca, sesta, cochilar, cochilo, sonolento, ressonar, roncar, bocejar,
    cansado, cansada, sonhar, sonho, '(para a) cama', '-cansado (de)', '(na) cama', cansar,
  ]
  run: [
    correr, corrida, correria, apressar, despachar, galopar, trotar, 'disparar (para)', fugir, fuga,
    escapar, perseguir, '-(água|rio|tudo) correr', '-correr (bem|mal)',
  ]
  walk: [
    andar, caminhar, caminhada, passear, passeio, marchar, vaguear, vagar, rastejar, gatinhar,
    engatinhar, mancar, coxear, a pé, '(um|uns|alguns|os|seus) =passo|passos', '-=caminho|caminhos',
    '-andar (de)', '-=gatinho|gatinha|gatinhos',
  ]
  jump: [saltar, salto, saltitar, pular, pulo]
  fly: [voar, voo, vôo, '=voa', esvoaçar, sobrevoar, planar, pairar, bater as asas]
  fall: [
    cair, '=caiu', queda, tropeçar, tombar, tombo, desabar, escorregar, '-(noite) cair',
    '-(ao) cair (da)',
  ]
  big: [
    grande, maior, enorme, imenso, gigante, gigantesco, grandão,
    '(muito|mais|tão|demasiado) alto|alta',
    '-grande|maior (ideia|alegria|surpresa|parte|amigo|dia)', '-(falar|gritar|cantar|rir *) alto',
  ]
  small: [pequeno, pequena, pequenino, pequenina, pequenininho, pequenito, menor, minúsculo, anão]
  happy: [
    feliz, felicidade, contente, alegre, alegremente, alegria, alegrar, satisfeito, encantado,
    sorrir, sorriso, sorridente, animado, animada, entusiasmado, empolgado, celebrar, comemorar,
    festejar, divertir,
  ]
  sad: [
    triste, tristemente, tristeza, entristecer, infeliz, infelizmente, mágoa, magoado, suspirar,
    suspiro, desesperado, desiludido, desapontado, decepcionado, solitário, 'desculpa|desculpe (.)',
    sinto muito, '(que) pena', arrepender,
  ]
  angry: [
    zangar, zangado, zangada, raiva, furioso, furiosa, fúria, enfurecer, irritar, irritado,
    irritada, '(ficar|estar|muito) bravo|brava', chateado, chateada, aborrecido, indignado, ralhar,
    repreender, discutir, discussão, resmungar, rabugento,
  ]
  afraid: [
    medo, medroso, amedrontado, assustar, assustado, assustada, assustador, susto, temer, temor,
    receio, terror, aterrorizado, apavorado, pavor, tremer, pânico, preocupar, preocupado,
    preocupada, nervoso, nervosa, horror, covarde, cobarde, tímido, '-=tema|temas|temos|tem|trem',
  ]
  surprised: [
    surpresa, surpreso, surpreender, surpreendido, espanto, espantado, admirado, chocado,
    maravilhado, de repente, subitamente, repentinamente, uau,
  ]
  bird: [
    pássaro, passarinho, ave, pardal, corvo, águia, falcão, gavião, coruja, mocho, pomba, pombo,
    rouxinol, melro, sabiá, papagaio, pavão, cisne, ganso, pato, patinho, galinha, galo, frango,
    pintainho, pintinho, peru, cegonha, garça, gaivota, pinguim, avestruz, abutre, urubu, andorinha,
    beija flor, asa, bico, '=penas', ninho, piar, chilrear, cacarejar, '-=pata|patas',
  ]
  speak: [
    dizer, '=disse', '=diz', falar, perguntar, responder, resposta, retorquir, sussurrar, murmurar,
    cochichar, gaguejar, explicar, declarar, anunciar, conversar, conversa, discurso,
    '(lhe|lhes|me|te) contar', 'contar (lhe|lhes|me|te|que|tudo)', 'contar (uma|a história)',
    '-(querer) dizer', '-(a|uma) =pergunta', pedir, prometer, avisar, '=faz|fez (")',
  ]
  give: [
    dar, '=deu', '=dá', '=dê', oferecer, entregar, emprestar, partilhar, compartilhar, dividir,
    distribuir, '(um|o|de|os) presente', prenda,
    '-=de|da|das|do|dos|dado|dados|deste|desse|demos|deus', '-dar (certo|errado|conta|medo|para)',
    '-dar (um|uma volta|passeio|salto|pulo|grito|passo|beijo|abraço|olhada|pontapé|chute)',
  ]
  take: [
    pegar, agarrar, apanhar, tirar, roubar, 'colher (*)', recolher, capturar, arrancar, buscar,
    levar, tomar, '-(a|uma|de) =colher', '-tomar (banho|conta|cuidado|café|uma decisão)',
    '-pegar (fogo|no sono)', '-levar (tempo|muito|a)', '-=leve|leves|tomate|tiro', catar,
  ]
  come: [
    vir, '=vem', '=veio', '=venha', '=vieram', chegar, aproximar, '-=viram|vira|virar',
    '-chegar (a|o noite|hora|dia|inverno|momento)', '-(noite|dia|hora) chegar', '-(que) =vem (.)',
    regressar, voltar, '-voltar (a)', '-=volta|voltas',
  ]
  stop: [
    parar, '=pare', '=parou', '=pára', cessar, '(.) basta|alto|chega (.)',
    '(.) espera|espere|esperem (.)', '-=para|par|pares|parada|parede', '(.) =para (.)',
  ]
  hide: [esconder, escondido, escondida, esconderijo, ocultar, agachar, disfarçar]
  proud: [
    orgulho, orgulhoso, orgulhosa, orgulhosamente, orgulhar, gabar, vaidoso, vaidosa, 'exibir (se)',
    triunfo, triunfante,
  ]
  drink: [
    beber, bebida, gole, '=sede', sedento, 'tomar (água|leite|chá|suco|sumo)',
    '-=bebé|bebê|bebés|bebês',
  ]
  love: [
    amar, '=amo', '=ama', amor, apaixonar, apaixonado, adorar, abraçar, abraço, beijar, beijo,
    beijinho, carinho, carinhoso, aconchegar,
  ]
  beg: [por favor, implorar, suplicar, rogar, rezar, mendigar, piedade]
  sun: ['=sol', ensolarado, soalheiro, amanhecer, alvorada]
  wind: [
    vento, ventar, ventoso, ventania, brisa, rajada, vendaval, tempestade, furacão, tornado, soprar,
    assoprar,
  ]
  tree: [
    árvore, floresta, bosque, selva, mato, '(a|na|da|pela) =mata', pomar, carvalho, pinheiro,
    salgueiro, macieira, palmeira, mangueira, ramo, galho, arbusto, moita,
  ]
  beast: [
    animal, bicho, fera, leão, leoa, tigre, leopardo, pantera, onça, lobo, raposa, chacal, hiena,
    javali, cão, cães, cachorro, cachorrinho, cadela, urso, ursinho, crocodilo, jacaré, dragão,
    dinossauro, monstro, ogro, rugir, rugido, rosnar, garra,
  ]
  water: [
    água, '=rio|rios', riacho, ribeiro, lago, lagoa, charco, poça, mar, oceano, cascata, cachoeira,
    chuva, chover, inundação, onda, nadar, chapinhar, salpicar, '-=nada', '(peixe|pato) =nada',
    regar, afogar,
  ]
  hit: [
    bater, golpe, golpear, pancada, soco, murro, tapa, chutar, chute, pontapé, espancar, atacar,
    lutar, luta, brigar, briga, esmagar, martelar, '-(coração) bater', '-bater (palmas)', '-batata',
    combater,
  ]
