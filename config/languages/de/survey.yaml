# The words of the survey. They are model-written. The English file explains them.

title: Hilf einem Roboter, seine Gesten zu wählen
task: "Du siehst jeweils zwei kurze Clips eines Roboters. Wähle den, der dir besser gefällt. Anzahl der Fragen: {total}."
study_task: Ein Roboter führt denselben Abschnitt auf zwei Arten vor. Wähle die, die dir besser gefällt.
sound: Bitte schalte den Ton ein.
consent: Die Teilnahme ist freiwillig, und du kannst jederzeit aufhören. Deine Antworten werden mit ihrem Zeitpunkt unter einem Code gespeichert und dienen dazu, die Gesten des Roboters zu verbessern und zu erforschen. Dein Name und deine Netzwerkadresse werden nicht mitgespeichert.
no_group: Keine Angabe
agree: Ich stimme zu, los geht's
decline: Wenn du nicht teilnehmen möchtest, schließe einfach diese Seite.

progress: "{number} von {total}"
tie: Kein Unterschied
keys: "Tasten: 1, 2 oder 0 für keinen Unterschied"

watch_both: Sieh dir beide Vorführungen an und wähle dann.
watch: Beide abspielen
watch_again: Noch einmal
now_choose: Welche hat dir besser gefallen? Wähle sie aus.

saved: Deine Antworten sind gespeichert.
code: "Dein Abschlusscode:"
return: Abschließen
reference: Wenn deine Antworten gelöscht werden sollen, nenne dem Forschungsteam den Code {reference}.

no_id: In diesem Link fehlt deine Teilnahme-ID. Bitte öffne die Umfrage über deine Einladung.
full: Die Umfrage kann gerade niemanden mehr aufnehmen. Bitte versuche es später noch einmal.
problem: Etwas ist schiefgegangen. Bitte lade die Seite neu. Deine bisherigen Antworten sind gespeichert.
