# The words of the screen and the vote page. They are model-written. The English file explains them.

vote: Votar
welcome: ¡Ven a verlo!
favourites: Los favoritos de hoy
clap: ¡Un aplauso!
interval: Volvemos enseguida
thanks: ¡Gracias!

network: Conéctate al wifi de la sala
named_network: Conéctate al wifi «{network}»
join: Escanea para votar
stay: ¿Sin internet? Sigue conectado y apaga los datos móviles.

round: Ronda {number} de {rounds}
first: Primero
second: Segundo
open: ¡Vota ahora!
closing: Última oportunidad para votar
counting: Contando…

first_wins: ¡Gana el primero!
second_wins: ¡Gana el segundo!
draw: ¡Empate!
no_votes: No hay votos
not_counted: Esta ronda no cuenta.
votes: Votos
applause: Aplausos

result: 'Ronda {number}, «{word}»:'
corrected: 'Ronda {number}, corregida:'

ready: Ya estás dentro. Aparecerán dos botones cuando toque votar.
watch: Mira primero los dos modos. Después podrás votar.
choose: Toca el gesto que más te guste.
sending: Enviando…
counted: Tu voto ha llegado. Todavía puedes cambiarlo.
kept: Tu voto se ha contado.
closed: La votación ha terminado.
late: Demasiado tarde. La votación había terminado y ese voto no cuenta.
refused: No cuenta. Ya se ha votado desde este dispositivo o conexión.
by_hands: Esta ronda se decidió a mano alzada.
offline: Conectando…
