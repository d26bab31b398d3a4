# Model-written. ../en/numbers.yaml explains the keys.
thousands_marks: ". '"
decimal_marks: ",."
point: Komma
minus: minus
to: bis
decimals_in_pairs: false
and: und
counting: cardinal-masculine
months: Januar Februar März April Mai Juni Juli August September Oktober November Dezember
scales: {Millionen: Millionen, Mio.: Millionen, Mio: Millionen, Milliarden: Milliarden, Mrd.: Milliarden}
currencies:
  € EUR Euro: Euro, Euro, Euro, Cent, Cent
  $ US$ USD: Dollar, Dollar, Dollar, Cent, Cent
  £ GBP: Pfund, Pfund, Pfund, Penny, Pence
  CHF: Franken, Franken, Franken, Rappen, Rappen
units:
  "%": Prozent, Prozent
  °C: Grad Celsius, Grad Celsius
  °: Grad, Grad
  km/h: Kilometer pro Stunde, Kilometer pro Stunde
  km: Kilometer, Kilometer
  m: Meter, Meter
  cm: Zentimeter, Zentimeter
  mm: Millimeter, Millimeter
  kg: Kilogramm, Kilogramm
rules:
  '((?i:der)) (<day>)\. ?(<mm>)\. ?(<year>)': '{1} {2:ordinal} {3:month} {4:numbering-year}'
  '(<day>)\. ?(<mm>)\. ?(<year>)': '{1:ordinal-n} {2:month} {3:numbering-year}'
  '(<year>)-(<mm>)-(<day>)': '{3:ordinal-n} {2:month} {1:numbering-year}'
  '(<hour>)(?::00(?: Uhr)?|(?:\.00)? Uhr)': '{1:cardinal-neuter} Uhr'
  '(<hour>)(?::|\.(?=\d\d Uhr))([0-5]\d)(?: Uhr)?': '{1:cardinal-neuter} Uhr {2:numbering}'
  # An ordinal's ending follows the word before it.
  '((?i:(?:in|an|bei|mit|nach|von|vor|seit|aus|zu|auf|während) der)) (\d{1,3})\.(?= \w)': '{1} {2:ordinal-n}'
  '((?i:der|die|das|jede[rs]?|[msdk]?eine|ihre|unsere)) (\d{1,3})\.(?= \w)': '{1} {2:ordinal}'
  '((?i:[msd]?ein|ihr|unser|als)) (\d{1,3})\.(?= \w)': '{1} {2:ordinal-r}'
  '^(\d{1,3})\.(?= \w)': '{1:ordinal-r}'
  '(\d{1,3})\.(?= \w)': '{1:ordinal-n}'
  '(<year>|\d0)(ern?)': '{1:numbering-year}{2}'
  '(<year>)[-–](<year>)': '{1:numbering-year} bis {2:numbering-year}'
  '((?i:jahre?s?|seit|<month>)) (<year>)': '{1} {2:numbering-year}'
  '(<year>)(?! [A-ZÄÖÜ])': '{1:numbering-year}'
  '1/2': 'ein halb'
  '([13])/4': '{1:cardinal-neuter} Viertel'
  '1(?= (?:[A-ZÄÖÜ]\w+(?:e|ung|heit|keit)|Million)\b)': 'eine'
  '1(?= [A-ZÄÖÜ])': 'ein'
