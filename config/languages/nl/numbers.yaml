# Model-written. ../en/numbers.yaml explains the keys.
thousands_marks: ". "
decimal_marks: ",."
point: komma
minus: min
to: tot
decimals_in_pairs: true
and: en
counting: cardinal
months: januari februari maart april mei juni juli augustus september oktober november december
scales: {miljoen: miljoen, mln: miljoen, miljard: miljard, mld: miljard}
currencies:
  € EUR euro: euro, euro, euro, cent, cent
  $ US$ USD: dollar, dollar, dollar, cent, cent
  £ GBP: pond, pond, pond, penny, pence
units:
  "%": procent, procent
  °C: graad Celsius, graden Celsius
  °: graad, graden
  km/u km/h: kilometer per uur, kilometer per uur
  km: kilometer, kilometer
  m: meter, meter
  cm: centimeter, centimeter
  mm: millimeter, millimeter
  kg: kilo, kilo
rules:
  '(<day>)[/.-](<mm>)[/.-](<year>)': '{1:numbering} {2:month} {3:numbering-year}'
  '(<year>)-(<mm>)-(<day>)': '{3:numbering} {2:month} {1:numbering-year}'
  '(<hour>)(?::00(?: uur)?|\.00 uur)': '{1:numbering} uur'
  '(<hour>)(?::|\.(?=\d\d uur))([0-5]\d)(?: uur)?': '{1:numbering} uur {2:numbering}'
  '(\d+)(?:e|de|ste)': '{1:ordinal}'
  '(<year>)[-–](<year>)': '{1:numbering-year} tot {2:numbering-year}'
  '((?i:in|sinds|jaar|<month>)) (<year>)': '{1} {2:numbering-year}'
  '(<year>)(?! [a-z]{2,}(?:en|s)\b)': '{1:numbering-year}'
  '1/2': 'een half'
  '([13])/4': '{1} kwart'
  # Without its accents, it is the article.
  '1': 'één'
