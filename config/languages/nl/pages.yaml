# The words of the screen and the vote page. They are model-written. The English file explains them.

vote: Stemmen
welcome: Kom kijken!
favourites: De favorieten van vandaag
clap: Nu klappen!
interval: We gaan zo verder
thanks: Bedankt!

network: Verbind met de wifi hier
named_network: Verbind met de wifi ‘{network}’
join: Scan en stem
stay: Geen internet? Blijf verbonden en zet mobiele data uit.

round: Ronde {number} van {rounds}
first: Eerste
second: Tweede
open: Stem nu!
closing: Laatste kans om te stemmen
counting: Even tellen…

first_wins: De eerste wint!
second_wins: De tweede wint!
draw: Gelijkspel!
no_votes: Geen stemmen
not_counted: Deze ronde telt niet.
votes: Stemmen
applause: Applaus

result: 'Ronde {number}, ‘{word}’:'
corrected: 'Ronde {number}, verbeterd:'

ready: Je doet mee. Zodra je kunt stemmen, verschijnen er twee knoppen.
watch: Kijk eerst naar beide manieren. Daarna kun je stemmen.
choose: Tik op het gebaar dat je het leukst vindt.
sending: Versturen…
counted: Je stem is binnen. Je kunt hem nog veranderen.
kept: Je stem is geteld.
closed: De stemming is gesloten.
late: Te laat. De stemming was gesloten, dus deze stem telt niet.
refused: Niet geteld. Er is al gestemd vanaf dit apparaat of deze verbinding.
by_hands: Deze ronde is beslist met handopsteken.
offline: Verbinden…
