# How numbers, dates, times and money are read aloud. A translation needs every key.

# The characters that may group thousands, and those that may start decimals.
thousands_marks: ","
decimal_marks: "."
point: point
minus: minus
# What joins the ends of a range.
to: to
# Whether two decimals are read as one number, and not digit by digit.
decimals_in_pairs: false
# What joins dollars and cents.
and: and
# The form of a number before a unit. Forms are CLDR's rule sets, without "spellout-".
counting: cardinal
months: January February March April May June July August September October November December

# What may follow a sum, and how it is said.
scales: {thousand: thousand, k: thousand, million: million, m: million, M: million,
  billion: billion, bn: billion, B: billion, trillion: trillion}

# The signs, and then the name of one, of several, after "million", of one cent and of several.
currencies:
  $ US$ USD: dollar, dollars, dollars, cent, cents
  € EUR: euro, euros, euros, cent, cents
  £ GBP: pound, pounds, pounds, penny, pence
  ¥ JPY: yen, yen, yen
  ₹ INR: rupee, rupees, rupees, paisa, paise

# The signs, and then the name of one and of several.
units:
  "%": percent, percent
  °C: degree Celsius, degrees Celsius
  °F: degree Fahrenheit, degrees Fahrenheit
  °: degree, degrees
  km/h: kilometre an hour, kilometres an hour
  mph: mile an hour, miles an hour
  km: kilometre, kilometres
  cm: centimetre, centimetres
  mm: millimetre, millimetres
  kg: kilogram, kilograms

# Regular expressions and what is said for them, tried in order after money and units. They may use
# <number>, <day>, <month>, <mm> (a month's number), <year> and <hour>. In what is said, {1} is the
# first group, {1:ordinal} gives a number's form, and {1:month} a month's name.
rules:
  '(<year>)-(<mm>)-(<day>)': '{2:month} {3:ordinal}, {1:numbering-year}'
  # Nobody can tell the day from the month in 3/5/2021.
  '(<mm>)[/.](<mm>)[/.](<year>)': '{1:cardinal}, {2:cardinal}, {3:numbering-year}'
  '(<mm>)/(<day>)/(<year>)': '{1:month} {2:ordinal}, {3:numbering-year}'
  '(<day>)[/.](<mm>)[/.](<year>)': 'the {1:ordinal} of {2:month} {3:numbering-year}'
  '(?:[Tt]he )?(<day>)(?:st|nd|rd|th)? (?:of )?((?=[A-Z])<month>)': 'the {1:ordinal} of {2}'
  '((?=[A-Z])<month>) (<day>)(?:st|nd|rd|th)?': '{1} {2:ordinal}'
  '(<hour>):00 ?([AaPp]\.?[Mm])': '{1:cardinal} {2}'
  '(0?[1-9]|1[0-2]):00': "{1:cardinal} o'clock"
  '(<hour>):00': '{1:cardinal} hundred'
  '(<hour>):0(\d)(?: ?([AaPp]\.?[Mm]))?': '{1:cardinal} oh {2} {3}'
  '(<hour>):([1-5]\d)(?: ?([AaPp]\.?[Mm]))?': '{1:cardinal} {2} {3}'
  '(<number>)(?:st|nd|rd|th)': '{1:ordinal}'
  "(1[1-9])00'?s": '{1} hundreds'
  "2000'?s": 'two thousands'
  "(1[1-9]|20)10'?s": '{1} tens'
  "(1[1-9]|20)?20'?s": '{1} twenties'
  "(1[1-9])?30'?s": '{1} thirties'
  "(1[1-9])?40'?s": '{1} forties'
  "(1[1-9])?50'?s": '{1} fifties'
  "(1[1-9])?60'?s": '{1} sixties'
  "(1[1-9])?70'?s": '{1} seventies'
  "(1[1-9])?80'?s": '{1} eighties'
  "(1[1-9])?90'?s": '{1} nineties'
  '(<year>)[-–](<year>|\d\d)': '{1:numbering-year} to {2:numbering-year}'
  '((?i:in|since|until|year)) (<year>)': '{1} {2:numbering-year}'
  # Before a plural, four digits count something.
  '(<year>)(?! (?!(?:was|is|has|as|his)\b)(?:[a-z]+s|people|children|men|women|feet|sheep|fish|deer)\b)': '{1:numbering-year}'
  '(\d+) 1/2': '{1} and a half'
  '1/2': 'one half'
  '1/4': 'one quarter'
  '3/4': 'three quarters'
  '1/([3-9]|10)': 'one {1:ordinal}'
  '([2-9])/([3-9]|10)': '{1} {2:ordinal}s'
  '(?:No\. ?|#)(\d+)': 'number {1}'
  '(<number>) m': '{1} metres'
