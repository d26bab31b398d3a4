# Model-written. ../en/host.yaml and docs/audience.md explain the kinds.
opening_claps:
  - ¡Ahora eligen ustedes! Aplaudan los dos, y más fuerte su favorito.
  - ¡A jugar! Dos gestos. Aplaudan los dos. Gana el más aplaudido.
opening_votes:
  - ¡Ahora eligen ustedes! Miren los dos y voten con el teléfono.
  - ¡A jugar! Dos gestos, un voto. ¡Teléfonos listos!
opening_hands:
  - ¡Ahora eligen ustedes! Miren los dos y levanten la mano por su favorito.
  - ¡A jugar! Dos gestos, un voto. ¡Manos listas!
question: ["¿Qué gesto va mejor con «{word}»?"]
first: ["«{word}». ¿Así?", "Para «{word}», ¿esto?", "Ahora «{word}». ¿Así?", "¡«{word}»! ¿Este?"]
second: ["¿O así?", "¿O mejor así?", "¿O este otro?"]
dance_question: ["¿Qué paso de baile va mejor?"]
dance_first: ["Con esta música, ¿así?", "¿Qué tal este paso?", "¿Aquí bailo así?"]
dance_second: ["¿O así?", "¿O mejor este paso?"]
vote: [¡A votar!, "¿Uno o dos? ¡Voten!", ¡Últimos votos!]
hands: ["¡Manos arriba por el primero! Y ahora, ¡manos arriba por el segundo!"]
first_wins: [¡El primero!, ¡Número uno!, ¡Gana el primero!]
second_wins: [¡El segundo!, ¡Número dos!, ¡Gana el segundo!]
draw: [¡Empate!, ¡Les gustan los dos!]
no_answer: [¡Qué difícil!, Lo dejamos así.]
closing: ["¡Gracias! Lo recordaré.", "Fin del juego. ¡Muchas gracias!"]
study_opening_claps:
  - "Antes de empezar, una pregunta. Haré un fragmento de dos modos. Aplaudan los dos, y más fuerte el mejor."
study_opening_votes:
  - "Antes de empezar, una pregunta. Haré un fragmento de dos modos. Miren los dos y voten con el teléfono."
study_opening_hands:
  - "Antes de empezar, una pregunta. Haré un fragmento de dos modos. Miren los dos y levanten la mano por el mejor."
study_question: ["¿Qué modo es mejor?"]
study_first: ["Este es el primer modo."]
study_second: ["Y este es el segundo modo."]
study_closing: ["¡Gracias! Y ahora, desde el principio."]
