# Model-written. ../en/grammar.yaml explains the keys.
function_words:
  uma dos das nos nas que com por para sem sobre mas como quando onde porque não muito mais ele ela
  seu sua meu minha este esse isso todo outro ser estar haver ter fazer poder também então
abbreviations:
  Sr sr Sra sra Srta srta Srs srs dr Dra dra D prof Profa profa Eng Exmo Exma Sto Sta Pe
negators: não nunca jamais ninguém nenhum nenhuma nem sem
light_words:
  me te se lhe lhes o a os as nos um uma de que muito tão mais nada era foi ter haver estar ser
  poder querer dever ir saber conseguir ficar sentir parecer
affirming_words: só apenas somente
articles: o a os as um uma ao do da
titles_of_people: dra doutor doutora professora
polite_titles: sr sra senhor senhora dona
abbreviated_titles: sr sra dra
naming_phrases: chamo chama chamava
animal_parts: patas focinho bico
present_endings: {a: ar, e: er ir}
before_a_noun: o a os as uma um de da na pela em minha sua tua esta essa sem com por para
before_numbers: núm pág art cap aprox tel
