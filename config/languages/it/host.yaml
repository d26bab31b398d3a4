# Model-written. ../en/host.yaml and docs/audience.md explain the kinds.
opening_claps:
  - Ora scegliete voi! Applaudite tutti e due, e più forte il vostro preferito.
  - Giochiamo! Due gesti. Applauditeli entrambi. Vince il più applaudito.
opening_votes:
  - Ora scegliete voi! Guardateli entrambi e votate col telefono.
  - Giochiamo! Due gesti, un voto. Telefoni pronti!
opening_hands:
  - Ora scegliete voi! Guardateli entrambi, poi alzate la mano per il vostro preferito.
  - Giochiamo! Due gesti, un voto. Mani pronte!
question: ["Quale gesto va meglio per «{word}»?"]
first: ["«{word}». Così?", "Per «{word}», questo?", "Ora «{word}». Così?", "«{word}»! Questo qui?"]
second: ["Oppure così?", "O meglio così?", "O quest'altro?"]
dance_question: ["Quale passo di danza va meglio?"]
dance_first: ["Con questa musica, così?", "Che ne dite di questo passo?", "Qui ballo così?"]
dance_second: ["Oppure così?", "O meglio questo passo?"]
vote: [Votate!, "Uno o due? Votate!", Ultimi voti!]
hands: ["Su le mani per il primo! E adesso, su le mani per il secondo!"]
first_wins: [Il primo!, Numero uno!, Vince il primo!]
second_wins: [Il secondo!, Numero due!, Vince il secondo!]
draw: [Pareggio!, Vi piacciono entrambi!]
no_answer: [Che scelta difficile!, Lasciamo stare.]
closing: ["Grazie! Me lo ricorderò.", "Fine del gioco. Grazie mille!"]
study_opening_claps:
  - "Prima una domanda. Farò un breve brano in due modi. Applauditeli entrambi, e più forte il migliore."
study_opening_votes:
  - "Prima una domanda. Farò un breve brano in due modi. Guardateli entrambi e votate col telefono."
study_opening_hands:
  - "Prima una domanda. Farò un breve brano in due modi. Guardateli entrambi, poi alzate la mano per il migliore."
study_question: ["Quale modo è migliore?"]
study_first: ["Ecco il primo modo."]
study_second: ["Ed ecco il secondo modo."]
study_closing: ["Grazie! E adesso, dall'inizio."]
