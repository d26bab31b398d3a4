# Model-written. ../en/numbers.yaml explains the keys.
thousands_marks: ". "
decimal_marks: ",."
point: virgola
minus: meno
to: a
decimals_in_pairs: true
and: e
counting: cardinal-masculine
months: gennaio febbraio marzo aprile maggio giugno luglio agosto settembre ottobre novembre dicembre
scales: {milione: milione, milioni: milioni, mln: milioni, miliardo: miliardo, miliardi: miliardi, mld: miliardi}
currencies:
  € EUR: euro, euro, di euro, centesimo, centesimi
  $ US$ USD: dollaro, dollari, di dollari, centesimo, centesimi
  £ GBP: sterlina, sterline, di sterline, penny, pence
  CHF: franco, franchi, di franchi, centesimo, centesimi
units:
  "%": per cento, per cento
  °C: grado Celsius, gradi Celsius
  km/h: chilometro orario, chilometri orari
  km: chilometro, chilometri
  m: metro, metri
  cm: centimetro, centimetri
  mm: millimetro, millimetri
  kg: chilo, chili
rules:
  '0?1[/.-](<mm>)[/.-](<year>)': 'primo {1:month} {2}'
  '(<day>)[/.-](<mm>)[/.-](<year>)': '{1:numbering} {2:month} {3}'
  '(<year>)-(<mm>)-01': 'primo {2:month} {1}'
  '(<year>)-(<mm>)-(<day>)': '{3:numbering} {2:month} {1}'
  '1 (<month>)': 'primo {1}'
  '(<hour>)(?::|(?<=le \d\d)\.|(?<=le \d)\.)00': '{1:cardinal-feminine}'
  '(<hour>)(?::|(?<=le \d\d)\.|(?<=le \d)\.)([0-5]\d)': '{1:cardinal-feminine} e {2:numbering}'
  '(\d+)(?:º|°(?= [^\W\d]{3}))': '{1:ordinal-masculine}'
  '(\d+)-?esimo': '{1:ordinal-masculine}'
  '(\d+)-?esima': '{1:ordinal-feminine}'
  '(\d+)°': '{1} gradi'
  '(\d+)ª': '{1:ordinal-feminine}'
  '([IVX]+) (secolo)': '{1:ordinal-masculine} {2}'
  '[nN][.°] ?(\d+)': 'numero {1}'
  '1/2': 'un mezzo'
  '1/4': 'un quarto'
  '3/4': 'tre quarti'
  '1(?= \w{2,}a\b)': 'una'
  '1(?= \w{3,}[oe]\b)': 'un'
