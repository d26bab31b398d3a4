# The words of the screen and the vote page. A run-off's question comes from the show.
en:
  vote: Vote
  welcome: Come and watch!
  join: Scan to vote
  favourites: Today's favourites
  clap: Clap now!
  interval: Back in a moment
  thanks: Thank you!
  round: Round {number} of {rounds}
  first: First
  second: Second
  closing: Last chance to vote
  counting: Counting…
  first_wins: The first one wins!
  second_wins: The second one wins!
  draw: It's a draw!
  votes: Votes
  applause: Applause
  ready: You're in. Two buttons will appear when it is time to vote.
  choose: Tap the one you like best.
  sending: Sending…
  counted: Your vote is in. You can still change it.
  kept: Your vote was counted.
  closed: Voting has closed.
  late: Too late. Voting had closed, so that tap was not counted.
  crowded: Not counted. Too many have voted from this device.
  offline: Connecting…
de:
  vote: Abstimmen
  welcome: Kommt und schaut zu!
  join: Scannen und abstimmen
  favourites: Die Favoriten des Tages
  clap: Jetzt klatschen!
  interval: Gleich geht es weiter
  thanks: Vielen Dank!
  round: Runde {number} von {rounds}
  first: Erste
  second: Zweite
  closing: Letzte Chance zum Abstimmen
  counting: Es wird gezählt…
  first_wins: Die erste gewinnt!
  second_wins: Die zweite gewinnt!
  draw: Unentschieden!
  votes: Stimmen
  applause: Applaus
  ready: Du bist dabei. Sobald abgestimmt wird, erscheinen hier zwei Knöpfe.
  choose: Tippe auf die Geste, die dir besser gefällt.
  sending: Wird gesendet…
  counted: Deine Stimme ist da. Du kannst sie noch ändern.
  kept: Deine Stimme wurde gezählt.
  closed: Die Abstimmung ist beendet.
  late: Zu spät. Die Abstimmung war beendet, diese Stimme zählt nicht.
  crowded: Nicht gezählt. Von diesem Gerät wurde zu oft abgestimmt.
  offline: Verbindung wird hergestellt…
fr:
  vote: Voter
  welcome: Venez voir !
  join: Scannez pour voter
  favourites: Les préférés du jour
  clap: Applaudissez !
  interval: On reprend dans un instant
  thanks: Merci !
  round: Manche {number} sur {rounds}
  first: Premier
  second: Deuxième
  closing: Dernière chance de voter
  counting: On compte…
  first_wins: Le premier gagne !
  second_wins: Le deuxième gagne !
  draw: Égalité !
  votes: Voix
  applause: Applaudissements
  ready: C'est prêt. Deux boutons apparaîtront au moment de voter.
  choose: Touchez le geste que vous préférez.
  sending: Envoi…
  counted: Votre vote est enregistré. Vous pouvez encore le changer.
  kept: Votre vote a été compté.
  closed: Le vote est clos.
  late: Trop tard. Le vote était clos, ce choix n'a pas été compté.
  crowded: Non compté. Trop de votes viennent de cet appareil.
  offline: Connexion…
es:
  vote: Votar
  welcome: ¡Ven a verlo!
  join: Escanea para votar
  favourites: Los favoritos de hoy
  clap: ¡Un aplauso!
  interval: Volvemos enseguida
  thanks: ¡Gracias!
  round: Ronda {number} de {rounds}
  first: Primero
  second: Segundo
  closing: Última oportunidad para votar
  counting: Contando…
  first_wins: ¡Gana el primero!
  second_wins: ¡Gana el segundo!
  draw: ¡Empate!
  votes: Votos
  applause: Aplausos
  ready: Ya estás dentro. Aparecerán dos botones cuando toque votar.
  choose: Toca el gesto que más te guste.
  sending: Enviando…
  counted: Tu voto ha llegado. Todavía puedes cambiarlo.
  kept: Tu voto se ha contado.
  closed: La votación ha terminado.
  late: Demasiado tarde. La votación había terminado y ese voto no cuenta.
  crowded: No cuenta. Hay demasiados votos desde este dispositivo.
  offline: Conectando…
it:
  vote: Vota
  welcome: Venite a vedere!
  join: Inquadra e vota
  favourites: I preferiti di oggi
  clap: Un applauso!
  interval: Torniamo subito
  thanks: Grazie!
  round: Turno {number} di {rounds}
  first: Primo
  second: Secondo
  closing: Ultima occasione per votare
  counting: Conteggio…
  first_wins: Vince il primo!
  second_wins: Vince il secondo!
  draw: Pareggio!
  votes: Voti
  applause: Applausi
  ready: Ci sei. Quando è ora di votare compariranno due pulsanti.
  choose: Tocca il gesto che preferisci.
  sending: Invio…
  counted: Il tuo voto è arrivato. Puoi ancora cambiarlo.
  kept: Il tuo voto è stato contato.
  closed: La votazione è chiusa.
  late: Troppo tardi. La votazione era chiusa e questo voto non conta.
  crowded: Non contato. Troppi voti da questo dispositivo.
  offline: Connessione…
nl:
  vote: Stemmen
  welcome: Kom kijken!
  join: Scan en stem
  favourites: De favorieten van vandaag
  clap: Nu klappen!
  interval: We gaan zo verder
  thanks: Bedankt!
  round: Ronde {number} van {rounds}
  first: Eerste
  second: Tweede
  closing: Laatste kans om te stemmen
  counting: Even tellen…
  first_wins: De eerste wint!
  second_wins: De tweede wint!
  draw: Gelijkspel!
  votes: Stemmen
  applause: Applaus
  ready: Je doet mee. Zodra je kunt stemmen, verschijnen er twee knoppen.
  choose: Tik op het gebaar dat je het leukst vindt.
  sending: Versturen…
  counted: Je stem is binnen. Je kunt hem nog veranderen.
  kept: Je stem is geteld.
  closed: De stemming is gesloten.
  late: Te laat. De stemming was gesloten, dus deze stem telt niet.
  crowded: Niet geteld. Er is te vaak gestemd vanaf dit apparaat.
  offline: Verbinden…
pt:
  vote: Votar
  welcome: Venha ver!
  join: Leia o código para votar
  favourites: Os favoritos de hoje
  clap: Palmas agora!
  interval: Voltamos já
  thanks: Obrigado!
  round: Rodada {number} de {rounds}
  first: Primeiro
  second: Segundo
  closing: Última oportunidade para votar
  counting: Contagem…
  first_wins: Ganha o primeiro!
  second_wins: Ganha o segundo!
  draw: Empate!
  votes: Votos
  applause: Aplausos
  ready: Tudo pronto. Vão aparecer dois botões na hora de votar.
  choose: Toque no gesto de que mais gosta.
  sending: Enviando…
  counted: O seu voto chegou. Ainda pode mudá-lo.
  kept: O seu voto foi contado.
  closed: A votação terminou.
  late: Tarde demais. A votação tinha terminado e esse voto não conta.
  crowded: Não conta. Há votos demais deste dispositivo.
  offline: Conectando…
