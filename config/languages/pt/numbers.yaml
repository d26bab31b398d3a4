# Model-written. ../en/numbers.yaml explains the keys.
thousands_marks: ". "
decimal_marks: ",."
point: vírgula
minus: menos
to: a
decimals_in_pairs: true
and: e
counting: cardinal-masculine
months: janeiro fevereiro março abril maio junho julho agosto setembro outubro novembro dezembro
scales: {milhão: milhão, milhões: milhões, mil milhões: mil milhões, bilhão: bilhão, bilhões: bilhões}
currencies:
  R$ BRL: real, reais, de reais, centavo, centavos
  € EUR: euro, euros, de euros, cêntimo, cêntimos
  $ US$ USD: dólar, dólares, de dólares, centavo, centavos
  £ GBP: libra, libras, de libras, pêni, pence
units:
  "%": por cento, por cento
  °C: grau Celsius, graus Celsius
  km/h: quilômetro por hora, quilômetros por hora
  km: quilômetro, quilômetros
  m: metro, metros
  cm: centímetro, centímetros
  mm: milímetro, milímetros
  kg: quilo, quilos
rules:
  '(<day>)[/.-](<mm>)[/.-](<year>)': '{1:numbering} de {2:month} de {3}'
  '(<year>)-(<mm>)-(<day>)': '{3:numbering} de {2:month} de {1}'
  '0?1(?:h|[h:]00)': 'uma hora'
  '(<hour>)(?:h|[h:]00)': '{1:cardinal-feminine} horas'
  '(<hour>)[h:]([0-5]\d)(?:min)?': '{1:cardinal-feminine} e {2:numbering}'
  '(\d+)\.?º': '{1:ordinal-masculine}'
  '(\d+)\.?ª': '{1:ordinal-feminine}'
  '([Ss]éculos?) ([IVX]+)': '{1} {2:numbering}'
  '[nN]\.?[º°] ?(\d+)': 'número {1}'
  '1/2': 'meio'
  '1/4': 'um quarto'
  '3/4': 'três quartos'
  # A number agrees with its noun, whose ending mostly shows its gender. A year has no noun.
  '((?i:em|de|ano|desde|até)) (<year>)': '{1} {2}'
  '(<number>)(?= (?!dias?\b|para\b|era\b|\w+[eo]mas?\b)(?:\w{2,}as?|\w+(?:ção|ções|dades?)|vez|vezes|noites?|mulher|mulheres)\b)': '{1:cardinal-feminine}'
