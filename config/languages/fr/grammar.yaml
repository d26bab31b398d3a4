# Model-written. ../en/grammar.yaml explains the keys.
function_words:
  les une des aux que qui quoi dans avec pour sur sous sans par mais comme quand pas plus très il
  elle ils nous vous lui leur son mon ton ses ce cette tout autre être avoir faire pouvoir alors
abbreviations: MM Mlles Pr Mgr St Ste
negators: ne n pas jamais sans ni aucun aucune
light_words:
  me m te t se s le la l les lui leur nous vous y en pas plus jamais rien point guère un une de d du
  à tout très si trop même encore être avoir pouvoir vouloir devoir aller savoir oser faire falloir
  sembler
negators_after_verb: pas
noun_negator_after: un le des les grands
negation_openers: ne n
negation_closers: pas plus jamais rien
restrictive_closers: que qu
affirming_words: seulement
articles: le la les un une du au aux des
titles_of_people: docteur professeur
polite_titles: m mme mlle monsieur madame
abbreviated_titles: m mme mlle
naming_phrases: appelle appelait
given_names: aurore
animal_parts: patte pattes museau bec plumes ailes
present_endings: {e: er, es: er}
before_a_noun: le la les l un une du des de d au aux en sa son ses ma mon mes ta ton cette ce ces
before_numbers: art chap env
inner_stops: ['\b(?:av|apr?)\.(?= J)']
