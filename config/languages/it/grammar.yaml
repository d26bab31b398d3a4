# Model-written. ../en/grammar.yaml explains the keys.
function_words:
  gli uno una del della dell nel nella alla all che chi con per tra sul come quando non più molto
  lei lui loro noi voi suo mio questo quello tutto altro essere avere fare potere anche così poi
abbreviations:
  Sig sig Sigg sigg Sig.ra sig.ra Sig.na sig.na Dott dott Dott.ssa dott.ssa Prof.ssa prof.ssa prof
  Avv avv Ing ing On S
negators: non nessuno nessun né senza
light_words:
  mi ti si ci vi lo la l li le gli ne c un uno una il a di più mai affatto molto così tanto ancora è
  era essere avere stare potere volere dovere sapere riuscire sembrare
affirming_words: solo solamente soltanto
articles: il lo la i gli le un uno una al alla del della
titles_of_people: dott dottor dottore dottoressa professore professoressa
polite_titles: sig signor signora
abbreviated_titles: dott sig
naming_phrases: chiamo chiama chiamava
given_names: gioia felice
animal_parts: zampa zampe becco piume
present_endings: {a: are, e: ere ire}
before_a_noun:
  il la le l un uno una del al della alla nella sulla dalla di da a in con sua mia tua questa quella
verb_with_affix: '(\w+(?:[aei]r|ndo))(?:[mtscv][ie]|gli|glie|ne|l[aeio]){1,2}'
clipped_infinitives: {r: re}
before_numbers: art cap pag
