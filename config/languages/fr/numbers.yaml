# Model-written. ../en/numbers.yaml explains the keys.
thousands_marks: " ."
decimal_marks: ",."
point: virgule
minus: moins
to: à
decimals_in_pairs: true
and: et
counting: cardinal-masculine
months: janvier février mars avril mai juin juillet août septembre octobre novembre décembre
scales: {million: million, millions: millions, M: millions, milliard: milliard, milliards: milliards, Md: milliards}
currencies:
  € EUR: euro, euros, d'euros, centime, centimes
  $ US$ USD: dollar, dollars, de dollars, cent, cents
  £ GBP: livre, livres, de livres, penny, pence
  CHF: franc, francs, de francs, centime, centimes
units:
  "%": pour cent, pour cent
  °C: degré Celsius, degrés Celsius
  °: degré, degrés
  km/h: kilomètre-heure, kilomètres-heure
  km: kilomètre, kilomètres
  m: mètre, mètres
  cm: centimètre, centimètres
  mm: millimètre, millimètres
  kg: kilo, kilos
rules:
  '0?1[/.](<mm>)[/.](<year>)': 'premier {1:month} {2}'
  '(<day>)[/.](<mm>)[/.](<year>)': '{1:numbering} {2:month} {3}'
  '(<year>)-(<mm>)-01': 'premier {2:month} {1}'
  '(<year>)-(<mm>)-(<day>)': '{3:numbering} {2:month} {1}'
  '1 (<month>)': 'premier {1}'
  '(<hour>)(?: ?h ?00|:00| ?h(?! ?\d))': '{1:cardinal-feminine} heures'
  '(<hour>)(?: ?h ?|:)([0-5]\d)': '{1:cardinal-feminine} heures {2:cardinal-feminine}'
  '1(?:re|ère)': 'première'
  '(\d+|[IVX]{2,6}|[VX])(?:er|e|ème|è)(?<!\bVer)': '{1:ordinal-masculine}'
  '[nN]° ?(\d+)': 'numéro {1}'
  '1/2': 'un demi'
  '([13])/4': '{1} quart'
  '(\d*1)(?= (?:heure|minute|seconde|semaine|année|personne|fois|nuit)s?\b)': '{1:cardinal-feminine}'
