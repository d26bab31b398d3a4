# Model-written. ../en/senses.yaml explains the keys.
classes:
  own: mijn je jouw zijn haar ons onze hun de
  move: gaan lopen rennen klimmen vliegen springen zwemmen kruipen rollen rijden fietsen varen
