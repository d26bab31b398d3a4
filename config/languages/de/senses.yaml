# Model-written. ../en/senses.yaml explains the keys.
classes:
  own: mein dein sein ihr unser euer die
  move: gehen laufen rennen klettern fliegen springen hüpfen schwimmen kriechen rollen fahren reiten steigen
