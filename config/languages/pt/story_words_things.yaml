# The Portuguese words for animals, people, everyday things and the senses, model-written.
# ../en/story_words.yaml explains the entries.
format: 1
language: pt
labels:
  lion: leão, leoa, tigre, leopardo, pantera, onça, chita, rugir, rugido
  beast: fera, ursinho, dragão, dinossauro, monstro, ogro, rosnar, garra, animal selvagem|feroz
  crocodile: crocodilo, jacaré, tubarão, hipopótamo, mandíbula
  bird: >-
    pássaro, passarinho, ave, pardal, corvo, águia, falcão, gavião, pomba, pombo, rouxinol, melro,
    sabiá, papagaio, pavão, cisne, cegonha, garça, gaivota, avestruz, abutre, urubu, andorinha,
    beija flor, asa, bico, =penas, ninho, piar, chilrear, -=pata|=patas
  chicken: galinha, galo, frango, pintainho, pintinho, peru, cacarejar, bicar, ciscar
  duck: ganso, pato, patinho, pinguim, grasnar, quá quá, -=pata|=patas
  owl: coruja, mocho
  dog: cão, cães, cachorro, cachorrinho, cadela, cãozinho, ladrar, latir, au au
  cat: gato, gata, =gatinho|=gatinha|=gatinhos, miau, miar, ronronar
  elephant: elefante, tromba, mamute
  monkey: macaco, macaquinho, gorila, chimpanzé, babuíno
  snake: cobra, serpente, jiboia, pitão, minhoca, verme, lagarta, sibilar
  frog: sapo, rã, girino, coaxar
  fish: peixe, peixinho, golfinho, baleia, barbatana
  rabbit: coelho, coelhinho, lebre
  mouse: rato, ratinho, ratazana, camundongo, esquilo
  cow: >-
    vaca, touro, boi, bezerro, vitelo, gado, búfalo, cabra, cabrito, bode, rinoceronte, chifre,
    mugir
  horse: cavalo, égua, pónei, pônei, zebra, unicórnio, galopar, trotar, relinchar
  butterfly: borboleta, mariposa, libélula
  insect: inseto, insecto, abelha, vespa, mosquito, mosca, pirilampo, vaga lume, zumbir, zumbido
  spider: aranha, formiga, caranguejo, besouro, escaravelho, escorpião, cupim, centopeia, joaninha
  tortoise: tartaruga, cágado, jabuti, caracol, lesma
  giraffe: girafa, pescoço comprido|longo
  baby: >-
    =bebé|=bebê|=bebés|=bebês, neném, berço, recém nascido, =nasceu|=nasceram, -(sol) =nasceu
  child: >-
    criança, (um|uma) menino|menina|garoto|garota, menininho, menininha, irmãozinho, irmãzinha, neto
  king: rei, rainha, príncipe, princesa, imperador, coroa, trono
  old: >-
    idoso, avó, avô, vovó, vovô, velhinho, velhinha, velhote, bengala, homem|mulher|senhora velho,
    (um|uma|o|a) velho (.)
  hero: herói, heroína, corajoso, coragem, valente
  robot: robô, robot, máquina, mecânico
  ghost: fantasma, espírito, assombrado
  magic: magia, mágico, mago, bruxa, feiticeiro, fada, varinha, feitiço, abracadabra
  house: >-
    casa, casinha, lar, cabana, palhota, telhado, tenda, castelo, palácio, celeiro, apartamento,
    edifício
  box: caixa, caixinha, caixote, pacote, baú, cubo
  ball: bola, basquete, basquetebol
  hat: chapéu, boné, gorro, capacete, capuz
  dress: vestir, vestido, roupa, casaco, camisa, camisola, uniforme
  phone: telefone, telefonar, telemóvel, celular, telefonema
  camera: câmara, câmera, foto, fotografia, fotografar, filmar, -=filme|=filmes
  computer: computador, teclado, digitar, internet, e mail, software, algoritmo, digital
  money: >-
    dinheiro, pagar, comprar, moeda, preço, euro, =caro|=caros, rico, imposto, dívida, economia,
    riqueza, -=vendo
  drum: tambor, batuque, batucar
  music: música, músico, violino, orquestra, concerto
  bell: sino, sininho, campainha, tilintar
  airplane: avião, piloto, aeroporto, helicóptero
  rocket: foguete, foguetão, nave espacial, astronauta
  train: comboio, trem, locomotiva, ferrovia
  flower: flor, florescer, florir, desabrochar, pétala, =rosas, girassol
  tree: >-
    árvore, floresta, bosque, selva, mato, (a|na|da|pela) =mata, pomar, carvalho, pinheiro,
    salgueiro, macieira, palmeira, mangueira, ramo, galho, moita
  smell: cheirar, cheiro, farejar, aroma, perfume
  delicious: delicioso, delícia, saboroso, gostoso, suculento, saborear, nham
  hungry: fome, faminto, esfomeado, apetite
  hurt: >-
    doer, dor, (.) ai|ui (.), magoar, machucar, ferir, ferido, ferida, picar, sangrar, sofrer,
    cãibra, -=dois
  sick: doente, doença, adoecer, febre, gripe, constipado, resfriado, vomitar, vírus, náusea
  sneeze: espirrar, espirro, atchim
  breathe: respirar, respiração, fôlego, ofegar, ofegante, pulmão
  blow: soprar, assoprar, sopro, assobiar, apito, apitar
  loud: barulho, barulhento, ruído, estrondo, buzinar
  hot: quente, calor, suor, =suar|=suando|=suado, picante
  cold: frio, gelo, congelar, inverno, tiritar, brr, (água|estar) gelado, frigorífico, geladeira
  strong: forte, força, músculo, poderoso, esforço, fortalecer
  heart: coração, coração bater, batimento
  wolf: lobo, raposa, chacal, hiena
  bear: urso, ursa, panda
  pig: porco, porquinho, javali
  deer: veado, cervo, rena, alce, antílope, gazela
  donkey: burro, asno, mula, jumento
  camel: camelo, dromedário, corcova
