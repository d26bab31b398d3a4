# The grammar of a language. Every key is optional. Write words in lower case unless told
# otherwise, with spaces between them, or as a [list] if some are phrases.

# Words that no gesture could show. `labels` never suggests them for a label.
function_words:
  the and but for nor yet not you she her hers him his its our ours your yours they them their
  theirs who whom whose what which when where why how that this these those there here then than
  with without within into onto upon from over under about above below after before again against
  off out down through until till while because though although since unless also just only even
  ever never very much many more most some any all each every both either neither other another such
  same own too now once soon still well been being have has had having was were are does did done
  doing can could may might must shall should will would don didn doesn isn wasn won couldn wouldn
  himself herself itself myself yourself themselves one two get make let anything nothing something
  everything everyone everybody anyone someone else mrs cannot last quite rather

# --- Sentences. The English words in this part serve in every language.

# Titles whose full stop does not end a sentence, with their capitals.
abbreviations:
  Mr Ms Mx Mrs MR MRS Messrs Mme Mmes Mlle M Dr DR Drs Prof Rev Fr Hon Capt Cpt Col Gen Lt Lieut Maj
  Sgt Cpl Pvt Adm Cmdr Gov Sen Pres Supt Insp Det Mt Ft Smt Shri

# Abbreviations whose full stop ends no sentence if a number follows.
before_numbers: No no Nos Nr nr Vol vol Ch ch Fig fig pp ca approx

# Regular expressions for any other text whose last full stop ends no sentence, such as German ordinals.
inner_stops: []

# Words that do end a sentence, though the splitter takes them for abbreviations, with their
# capitals. This list alone serves only its own language.
not_abbreviations:
  me Me ME ill Ill ILL no No NO may May MAY pa Pa PA ok Ok OK art Art ART fig Fig FIG ore Ore ORE
  ken Ken KEN al Al AL bart Bart BART miss

# After `"Run!"` and a name, one of these shows that the sentence goes on.
speech_verbs: said says asked asks cried shouted called replied answered whispered exclaimed yelled

# --- Negation. A denied word cues no gesture.

# Words that deny what follows. In a language without light_words, they cover two words.
negators:
  not no never nobody none nothing neither nor without cannot hardly scarcely unable refuse refuses
  refused dont didnt doesnt couldnt wouldnt wasnt isnt

# Words that a negator reaches over, to the first that means something. Give dictionary forms.
light_words:
  a an the any one his her its their my your our he she it they i you we him them me us of be been
  being is was were are am have has had do does did could would should will shall can may might must
  to at all so too very much more even ever yet quite really always once again longer least bit in
  feel felt seem seemed dare dared single else also just that

# Negators that also deny the word before them. Swedish: inte aldrig
negators_after_verb:

# After these, such a negator is a noun, as in "un pas". French: un le des
noun_negator_after:

# For negation in two parts: the first part (French: ne), the second (pas jamais), and a second
# part that makes it mean "only" (que).
negation_openers:
negation_closers:
restrictive_closers:

# Words that undo a negator before them, as in "not only sang" and "could not help laughing".
affirming_words: help only sooner but doubt wonder matter

# Words that begin a new clause, where a negation ends.
clause_openers: and but so then yet that when because until as like than who how what where if

# Negators that never reach back to the clause's verb. German: ohne
negating_prepositions:

# --- Names. A name, such as Dr. Fox, cues no gesture. Stories borrow names from abroad, so from
# titles_of_people on, the lists of all languages are used together.

# A capitalised word after one of these is a character's kind, as in "the Fox".
articles: the a an

# Whether every noun has a capital, as in German.
capitalises_nouns:

# What follows one of these is always a name.
titles_of_people:
  dr doctor prof professor president director dean senator minister mayor judge officer inspector
  reverend saint st named

# What follows one of these may still be an animal, as in "Mr. Fox".
polite_titles: mr mrs ms miss mister sir madam lord lady captain

# The titles that may have a full stop. After any other, as in "Yes, sir.", a stop ends the sentence.
abbreviated_titles: mr mrs ms dr prof st

# These do not make a name of the word after them, as in "Mama Bear" and "North Wind".
epithets: brer br sis mama papa mamma mummy mommy daddy grandma grandpa north south

# What comes just before a name, with its capitals.
naming_phrases: [name is, name was, is called, was called, I am, I'm]

# Words of labels that are also common names.
given_names:
  robin jay wren raven lark dawn sunny willow brook river rain gale storm forest joy merry grace
  mercy woods brooks

# Words that show that a story has animals in it.
animal_parts:
  paw paws tail fur whiskers snout fangs claws beak feathers wings burrow henhouse lair cubs

# --- Verbs. These help simplemma, which gives the dictionary forms. Most languages need none.

# Only where the verb can stand anywhere in its clause: how to know one. German: en ern eln
infinitive_endings:

# Endings of the present tense that simplemma mistakes for a noun's, and the infinitive endings to
# try in their place. Spanish: {a: ar, e: er ir}
present_endings:

# After one of these, such a word is a noun after all. Spanish: el la un una
before_a_noun:

# A regular expression for a verb that has a direction or a pronoun attached. Its one group is the
# verb. Dutch: '(?:weg|terug)(\w{3,})'
verb_with_affix:

# The ending that such a verb is left with, and its full ending. Italian: {r: re}
clipped_infinitives:

# Separable verbs, as in "er schlief ein": their particles (German: ab an auf), the words that may
# follow a particle that ends its clause (und oder zu), and the words that join clauses (und oder).
particles:
after_a_particle:
conjunctions:
