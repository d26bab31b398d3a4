# Model-written. ../en/speech.yaml explains the keys.
piper_voices: [es_ES-davefx-medium]
invitations:
  - "Si les ha gustado, ¡aplaudan!"
  - "¿Lo han disfrutado? ¡Entonces, aplaudan!"
  - "¿Qué tal? ¡Díganmelo con las manos!"
  - "Si ha estado bien, ¡quiero oír un aplauso!"
  - "Les toca: si les gustó, ¡a aplaudir!"
  - "¿Qué les parece? ¡Es el momento de aplaudir!"
  - "¿Merece eso un aplauso?"
