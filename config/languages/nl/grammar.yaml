# Model-written. ../en/grammar.yaml explains the keys.
function_words:
  het een van met voor naar aan uit bij over maar dat die dit als toen dan niet geen ook nog wel hij
  zij wij hem haar hun mijn zich wat wie alle veel heel zijn hebben worden kunnen zullen
abbreviations: Dhr dhr Mevr mevr Mw mw Mej mej dr drs Ds ds Ir ir Ing ing mr prof St
negators: niet nooit niemand niets niks geen zonder noch
light_words: zo erg heel meer eens echt te een de het groot
affirming_words: alleen
clause_openers: en maar want of dat toen omdat als wie
negating_prepositions: zonder
articles: de het een
titles_of_people: dokter
polite_titles: meneer mevrouw
naming_phrases: heet heette
given_names: merel
animal_parts: poot pootjes staart snavel veren
infinitive_endings: en aan
verb_with_affix: '(?:weg|rond|terug|omhoog|neer|binnen|voorbij|verder)(\w{3,})'
particles:
  aan achterna af bij binnen door in langs mee na neer om op over plaats rond stil tegen terug toe
  uit vast voor weg
after_a_particle: en of maar te om als met van naar voor in op bij aan dat toen
conjunctions: en of maar
before_numbers: blz art hfst
