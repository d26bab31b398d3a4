# Model-written. ../en/grammar.yaml explains the keys.
function_words:
  los las uno una del que con por para sin sobre pero como cuando donde porque muy más ella ellos
  sus mis nos les este ese esto todo otro mucho ser estar haber tener hacer poder también
abbreviations: Sr Sra Srta Sres Sras Dra D Dña Dn Profa Lic Lcdo Lcda Ing Sto Sta
negators: no nunca jamás nadie ningún ninguno ninguna ni sin tampoco
light_words:
  me te se le les lo la los las nos os él ella un uno una el muy tan más nada mucho a de que haber
  estar ser tener poder querer deber ir saber volver sentir parecer dejar
affirming_words: solo sólo solamente
articles: el la los las un una al del
titles_of_people: dra profesor profesora
polite_titles: sr sra señor señora don doña
abbreviated_titles: sr sra dra
naming_phrases: llamo llama llamaba
given_names: aurora alba sol paloma marina
animal_parts: patas hocico plumas
present_endings: {a: ar, e: er ir}
before_a_noun: el la los las un una de del al a en su sus mi mis tu esta esa sin con por para
verb_with_affix: '(\w+(?:[aeiáéí]r|ndo)|\w*[áéíóú]\w*[ae])(?:[mts]e|nos|l[aeo]s?){1,2}'
before_numbers: núm pág págs art cap aprox tel
inner_stops: ['\bEE\.(?= ?UU)']
