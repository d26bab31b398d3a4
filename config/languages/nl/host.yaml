# Model-written. ../en/host.yaml and docs/audience.md explain the kinds.
opening_claps:
  - Nu kiezen jullie! Klap voor allebei, en harder voor je favoriet.
  - Een spel! Twee gebaren. Klap voor allebei. Het hardste applaus wint.
opening_votes:
  - Nu kiezen jullie! Kijk naar allebei en stem met je telefoon.
  - Een spel! Twee gebaren, één stem. Telefoons klaar!
opening_hands:
  - Nu kiezen jullie! Kijk naar allebei, en steek je hand op voor je favoriet.
  - Een spel! Twee gebaren, één stem. Handen klaar!
question: ["Wat past beter bij “{word}”?"]
first: ["“{word}”. Zo?", "Voor “{word}”, dit?", "Nu “{word}”. Zo misschien?", "“{word}”! Deze?"]
second: ["Of zo?", "Of liever zo?", "Of deze?"]
dance_question: ["Welke danspas past beter?"]
dance_first: ["Op deze muziek, zo?", "Wat vinden jullie van deze pas?", "Dans ik hier zo?"]
dance_second: ["Of zo?", "Of liever deze pas?"]
vote: [Stem nu!, "Eén of twee? Stem maar!", Laatste stemmen!]
hands: ["Handen omhoog voor de eerste! En nu handen omhoog voor de tweede!"]
first_wins: [De eerste!, Nummer één!, De eerste wint!]
second_wins: [De tweede!, Nummer twee!, De tweede wint!]
draw: [Gelijkspel!, Jullie vinden ze allebei leuk!]
no_answer: ["Lastig, hè?", Die slaan we over.]
closing: ["Bedankt! Dat onthoud ik.", "Dat was het spel. Dank jullie wel!"]
study_opening_claps:
  - "Eerst een vraag. Ik doe een kort stukje op twee manieren. Klap voor allebei, en harder voor de beste."
study_opening_votes:
  - "Eerst een vraag. Ik doe een kort stukje op twee manieren. Kijk naar allebei en stem met je telefoon."
study_opening_hands:
  - "Eerst een vraag. Ik doe een kort stukje op twee manieren. Kijk naar allebei, en steek je hand op voor de beste."
study_question: ["Welke manier is beter?"]
study_first: ["Dit is de eerste manier."]
study_second: ["En dit is de tweede manier."]
study_closing: ["Bedankt! En nu vanaf het begin."]
