# The words of the screen and the vote page. They are model-written. The English file explains them.

vote: Vota
welcome: Venite a vedere!
favourites: I preferiti di oggi
clap: Un applauso!
interval: Torniamo subito
thanks: Grazie!

network: Collegati al Wi-Fi della sala
named_network: Collegati al Wi-Fi «{network}»
join: Inquadra e vota
stay: Niente internet? Resta collegato e spegni i dati mobili.

round: Turno {number} di {rounds}
first: Primo
second: Secondo
open: Vota ora!
closing: Ultima occasione per votare
counting: Conteggio…

first_wins: Vince il primo!
second_wins: Vince il secondo!
draw: Pareggio!
no_votes: Nessun voto
not_counted: Questo turno non conta.
votes: Voti
applause: Applausi

result: 'Turno {number}, «{word}»:'
corrected: 'Turno {number}, corretto:'

ready: Ci sei. Quando è ora di votare compariranno due pulsanti.
watch: Guarda prima tutti e due i modi. Poi potrai votare.
choose: Tocca il gesto che preferisci.
sending: Invio…
counted: Il tuo voto è arrivato. Puoi ancora cambiarlo.
kept: Il tuo voto è stato contato.
closed: La votazione è chiusa.
late: Troppo tardi. La votazione era chiusa e questo voto non conta.
refused: Non contato. Si è già votato da questo dispositivo o collegamento.
by_hands: Questo turno è stato deciso per alzata di mano.
offline: Connessione…
