# Model-written. ../en/numbers.yaml explains the keys.
thousands_marks: ". "
decimal_marks: ",."
point: coma
minus: menos
to: a
decimals_in_pairs: true
and: con
counting: cardinal-masculine
months: enero febrero marzo abril mayo junio julio agosto septiembre octubre noviembre diciembre
scales: {millón: millón, millones: millones, M: millones, mil millones: mil millones}
currencies:
  € EUR: euro, euros, de euros, céntimo, céntimos
  $ US$ USD: dólar, dólares, de dólares, centavo, centavos
  MXN ARS COP CLP: peso, pesos, de pesos, centavo, centavos
  £ GBP: libra, libras, de libras, penique, peniques
units:
  "%": por ciento, por ciento
  °C: grado Celsius, grados Celsius
  km/h: kilómetro por hora, kilómetros por hora
  km: kilómetro, kilómetros
  m: metro, metros
  cm: centímetro, centímetros
  mm: milímetro, milímetros
  kg: kilo, kilos
rules:
  '(<day>)[/.-](<mm>)[/.-](<year>)': '{1:numbering} de {2:month} de {3}'
  '(<year>)-(<mm>)-(<day>)': '{3:numbering} de {2:month} de {1}'
  '(<hour>):00': '{1:cardinal-feminine}'
  '(<hour>):([0-5]\d)': '{1:cardinal-feminine} y {2:numbering}'
  '(\d+)\.?er': '{1:ordinal-masculine-adjective}'
  '(\d+)(?:\.?º|e?ro|[dtmvn]o)': '{1:ordinal-masculine}'
  '(\d+)(?:\.?ª|e?ra|[dtmvn]a)': '{1:ordinal-feminine}'
  '([Ss]iglos?) ([IVX]+)': '{1} {2:numbering}'
  '[nN]\.?[º°] ?(\d+)': 'número {1}'
  '1/2': 'un medio'
  '1/4': 'un cuarto'
  '3/4': 'tres cuartos'
  # A number agrees with its noun, whose ending mostly shows its gender. A year has no noun.
  '((?i:en|de|año|desde|hasta)) (<year>)': '{1} {2}'
  '(<number>)(?= (?!días?\b|para\b|hasta\b|era\b|\w+[eo]mas?\b)(?:\w{2,}as?|\w+(?:ción|ciones|dad|dades)|vez|veces|noches?|mujer|mujeres)\b)': '{1:cardinal-feminine}'
  '(\d*1)(?= (?!para\b|hasta\b|entre\b|más\b|menos\b|por\b|del\b|con\b|era\b)[a-zá-úñ]{3})': '{1:cardinal-masculine}'
