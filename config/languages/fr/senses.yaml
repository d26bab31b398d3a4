# Model-written. ../en/senses.yaml explains the keys.
classes:
  own: mes tes ses nos vos leurs les
