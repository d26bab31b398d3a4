# Model-written. ../en/senses.yaml explains the keys.
classes:
  move: andare venire correre volare saltare guardare
