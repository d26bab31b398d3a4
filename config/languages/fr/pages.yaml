# The words of the screen and the vote page. They are model-written. The English file explains them.

vote: Voter
welcome: Venez voir !
favourites: Les préférés du jour
clap: Applaudissez !
interval: On reprend dans un instant
thanks: Merci !

network: Rejoignez le Wi-Fi de la salle
named_network: Rejoignez le Wi-Fi « {network} »
join: Scannez pour voter
stay: Pas d'internet ? Restez connecté et coupez les données mobiles.

round: Manche {number} sur {rounds}
first: Premier
second: Deuxième
open: Votez maintenant !
closing: Dernière chance de voter
counting: On compte…

first_wins: Le premier gagne !
second_wins: Le deuxième gagne !
draw: Égalité !
no_votes: Aucun vote
not_counted: Cette manche ne compte pas.
votes: Voix
applause: Applaudissements

result: 'Manche {number}, « {word} » :'
corrected: 'Manche {number}, corrigée :'

ready: C'est prêt. Deux boutons apparaîtront au moment de voter.
watch: Regardez d'abord les deux styles. Vous voterez ensuite.
choose: Touchez le geste que vous préférez.
sending: Envoi…
counted: Votre vote est enregistré. Vous pouvez encore le changer.
kept: Votre vote a été compté.
closed: Le vote est clos.
late: Trop tard. Le vote était clos, ce choix n'a pas été compté.
refused: Non compté. On a déjà voté depuis cet appareil ou cette connexion.
by_hands: Cette manche s'est décidée à main levée.
offline: Connexion…
