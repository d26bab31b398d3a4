# Model-written. ../en/senses.yaml explains the keys.
classes:
  own: mis tus sus los
  move: ir caminar correr volar saltar nadar trepar mirar
