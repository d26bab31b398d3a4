# The words of the screen and the vote page. They are model-written. The English file explains them.

vote: Abstimmen
welcome: Kommt und schaut zu!
favourites: Die Favoriten des Tages
clap: Jetzt klatschen!
interval: Gleich geht es weiter
thanks: Vielen Dank!

network: Mit dem WLAN hier verbinden
named_network: Mit dem WLAN „{network}“ verbinden
join: Scannen und abstimmen
stay: Kein Internet? Verbunden bleiben und mobile Daten ausschalten.

round: Runde {number} von {rounds}
first: Erste
second: Zweite
open: Jetzt abstimmen!
closing: Letzte Chance zum Abstimmen
counting: Es wird gezählt…

first_wins: Die erste gewinnt!
second_wins: Die zweite gewinnt!
draw: Unentschieden!
no_votes: Keine Stimmen
not_counted: Diese Runde zählt nicht.
votes: Stimmen
applause: Applaus

result: 'Runde {number}, „{word}“:'
corrected: 'Runde {number}, korrigiert:'

ready: Du bist dabei. Sobald abgestimmt wird, erscheinen hier zwei Knöpfe.
watch: Schau dir erst beide Arten an. Dann kannst du abstimmen.
choose: Tippe auf die Geste, die dir besser gefällt.
sending: Wird gesendet…
counted: Deine Stimme ist da. Du kannst sie noch ändern.
kept: Deine Stimme wurde gezählt.
closed: Die Abstimmung ist beendet.
late: Zu spät. Die Abstimmung war beendet, diese Stimme zählt nicht.
refused: Nicht gezählt. Von diesem Gerät oder Anschluss wurde schon abgestimmt.
by_hands: Diese Runde wurde per Handzeichen entschieden.
offline: Verbindung wird hergestellt…
