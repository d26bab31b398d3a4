# The words of the screen and the vote page. They are model-written. The English file explains them.

vote: Votar
welcome: Venha ver!
favourites: Os favoritos de hoje
clap: Palmas agora!
interval: Voltamos já
thanks: Obrigado!

network: Entre no Wi-Fi da sala
named_network: Entre no Wi-Fi “{network}”
join: Leia o código para votar
stay: Sem internet? Continue na rede e desligue os dados móveis.

round: Rodada {number} de {rounds}
first: Primeiro
second: Segundo
open: Vote agora!
closing: Última oportunidade para votar
counting: Contagem…

first_wins: Ganha o primeiro!
second_wins: Ganha o segundo!
draw: Empate!
no_votes: Sem votos
not_counted: Esta rodada não conta.
votes: Votos
applause: Aplausos

result: 'Rodada {number}, “{word}”:'
corrected: 'Rodada {number}, corrigida:'

ready: Tudo pronto. Vão aparecer dois botões na hora de votar.
watch: Veja primeiro os dois modos. Depois poderá votar.
choose: Toque no gesto de que mais gosta.
sending: Enviando…
counted: O seu voto chegou. Ainda pode mudá-lo.
kept: O seu voto foi contado.
closed: A votação terminou.
late: Tarde demais. A votação tinha terminado e esse voto não conta.
refused: Não conta. Já se votou deste dispositivo ou desta conexão.
by_hands: Esta rodada foi decidida por mãos levantadas.
offline: Conectando…
