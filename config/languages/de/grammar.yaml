# Model-written. ../en/grammar.yaml explains the keys.
function_words:
  der die das ein und oder aber nicht kein ich sie wir ihr ihm ihn sich mein dein sein unser haben
  werden können wollen müssen sollen mit von für auf aus bei nach vor über unter zum zur als wie
  wenn dass dann doch noch nur auch sehr schon was wer dies dieser alle viel mehr man
abbreviations: Hr Hrn Frl St Hl hl Dipl Ing Mag Pfr Fam
negators: nicht nie niemals niemand kein keine keinen keinem keiner keines nichts ohne weder
light_words: so sehr mehr ganz besonders zu einmal gerade in ins im ein der groß
affirming_words: nur
clause_openers: und oder aber sondern denn als wie dass
negating_prepositions: ohne
articles: der die das den dem des ein eine einen einem einer eines zum zur vom im
capitalises_nouns: true
titles_of_people: doktor
polite_titles: herr frau
naming_phrases: heiße heißt hieß namens
animal_parts: pfote pfoten schwanz schnauze schnabel federn flügel
infinitive_endings: en ern eln
verb_with_affix: '(?:h(?:in|er)(?:auf|aus|ein|ab|unter|über|um|bei|an)|hinterher|davon|umher|empor|weg|fort|los|hoch|zurück|vorbei|weiter)(?:zu)?(\w{3,})'
particles:
  ab an auf aus bei dar durch ein fest fort her heran herbei herum hin hinzu hoch los mit nach statt
  stehen teil um vor weg weh weiter wieder zu zurück zusammen
after_a_particle: und oder aber zu als wie
conjunctions: und oder aber
before_numbers: Abs Art Bd Kap Tel
# An ordinal follows an article or an inflected adjective, and no word that opens sentences follows it.
inner_stops:
  - '\b(?i:am|im|vom|zu[mr]|beim|ins|das|als|[msd]?ein|ihr|und|bis|ab|\w+e[mnrs]?) (?:\d{1,3}\.[/-]?)+(?= (?!(?:D(?:e[mnrs]|ie|as|ann|och|a|ies\w*|anach)|E[rs]|Ein\w?\w?|Sie|Ich|Wir|I[mn]|A[mn]|Als|Aber|Und|So|Nun|Jetzt|Man)\b))'
  - '(?:^|(?<=[.!?:] ))\d{1,2}\.(?= )'
