# The words of the survey. They are model-written. The English file explains them.

title: Aidez un robot à choisir ses gestes
task: "Vous verrez chaque fois deux courtes vidéos d'un robot. Choisissez celle que vous préférez. Nombre de questions : {total}."
study_task: Un robot va jouer le même passage de deux façons. Choisissez celle que vous préférez.
sound: Merci d'activer le son.
consent: La participation est volontaire, et vous pouvez arrêter à tout moment. Vos réponses sont enregistrées sous un code, avec leur date et leur heure, et servent à améliorer et à étudier les gestes du robot. Ni votre nom ni votre adresse réseau ne sont enregistrés avec elles.
no_group: Je préfère ne pas répondre
agree: J'accepte, commencer
decline: Si vous ne souhaitez pas participer, fermez simplement cette page.

progress: "{number} sur {total}"
tie: Aucune différence
keys: "Touches : 1, 2, ou 0 pour aucune différence"

watch_both: Regardez les deux versions, puis choisissez.
watch: Voir les deux
watch_again: Revoir
now_choose: Laquelle avez-vous préférée ? Choisissez-la.

saved: Vos réponses ont été enregistrées.
code: "Votre code de fin :"
return: Terminer
reference: Pour faire effacer vos réponses, donnez le code {reference} à l'équipe de recherche.

no_id: Il manque votre identifiant dans ce lien. Ouvrez l'enquête depuis votre invitation.
full: L'enquête ne peut plus accueillir personne pour l'instant. Réessayez plus tard.
problem: Un problème est survenu. Rechargez la page. Vos réponses précédentes sont enregistrées.
