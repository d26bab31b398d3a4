# Model-written. ../en/host.yaml and docs/audience.md explain the kinds.
opening_claps:
  - Jetzt entscheidet ihr! Klatscht für beide, und lauter für euren Favoriten.
  - Ein Spiel! Zwei Gesten. Klatscht für beide. Die lautere gewinnt.
opening_votes:
  - Jetzt entscheidet ihr! Schaut euch beide an und stimmt mit dem Handy ab.
  - Ein Spiel! Zwei Gesten, eine Stimme. Handys bereit!
opening_hands:
  - Jetzt entscheidet ihr! Schaut euch beide an, dann Hände hoch für euren Favoriten.
  - Ein Spiel! Zwei Gesten, eine Stimme. Hände bereit!
question: ["Was passt besser zu „{word}“?"]
first: ["„{word}“. Etwa so?", "Jetzt „{word}“. So?", "Für „{word}“ das hier?", "„{word}“! Vielleicht so?"]
second: ["Oder so?", "Oder lieber so?", "Oder das hier?"]
dance_question: ["Welcher Tanzschritt passt besser?"]
dance_first: ["Zu dieser Musik so?", "Wie wäre es damit?", "Tanze ich hier so?"]
dance_second: ["Oder so?", "Oder lieber so?"]
vote: [Jetzt abstimmen!, "Eins oder zwei? Stimmt ab!", Letzte Stimmen!]
hands: ["Hände hoch für die erste! Und jetzt Hände hoch für die zweite!"]
first_wins: [Die erste!, Nummer eins!, Die erste gewinnt!]
second_wins: [Die zweite!, Nummer zwei!, Die zweite gewinnt!]
draw: [Unentschieden!, Ihr mögt beide!]
no_answer: [Gar nicht so leicht!, Das lassen wir offen.]
closing: ["Danke! Das merke ich mir.", "Das war's. Vielen Dank!"]
study_opening_claps:
  - "Zuerst eine Frage. Ich zeige ein kurzes Stück auf zwei Arten. Klatscht für beide, und lauter für die bessere."
study_opening_votes:
  - "Zuerst eine Frage. Ich zeige ein kurzes Stück auf zwei Arten. Schaut euch beide an und stimmt mit dem Handy ab."
study_opening_hands:
  - "Zuerst eine Frage. Ich zeige ein kurzes Stück auf zwei Arten. Schaut euch beide an, dann Hände hoch für die bessere."
study_question: ["Welche Art ist besser?"]
study_first: ["Hier ist die erste Art."]
study_second: ["Und hier ist die zweite Art."]
study_closing: ["Danke! Und jetzt von Anfang an."]
