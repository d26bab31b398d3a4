# The words of the survey. They are model-written. The English file explains them.

title: Aiuta un robot a scegliere i suoi gesti
task: "Vedrai ogni volta due brevi video di un robot. Scegli quello che preferisci. Numero di domande: {total}."
study_task: Vedrai un robot interpretare lo stesso brano in due modi. Scegli quello che preferisci.
sound: Attiva l'audio, per favore.
consent: La partecipazione è volontaria e puoi smettere in qualsiasi momento. Le tue risposte sono salvate con data e ora sotto un codice, e servono a migliorare e studiare i gesti del robot. Con esse non sono salvati né il tuo nome né il tuo indirizzo di rete.
no_group: Preferisco non dirlo
agree: Accetto, inizia
decline: Se non vuoi partecipare, chiudi questa pagina.

progress: "{number} di {total}"
tie: Nessuna differenza
keys: "Tasti: 1, 2, o 0 per nessuna differenza"

watch_both: Guarda le due versioni, poi scegli.
watch: Guarda entrambe
watch_again: Guarda di nuovo
now_choose: Quale ti è piaciuta di più? Sceglila.

saved: Le tue risposte sono state salvate.
code: "Il tuo codice di completamento:"
return: Termina
reference: Per far cancellare le tue risposte, comunica al gruppo di ricerca il codice {reference}.

no_id: In questo link manca il tuo ID di partecipante. Apri il sondaggio dal tuo invito.
full: Al momento il sondaggio non può accogliere altre persone. Riprova più tardi.
problem: Qualcosa è andato storto. Ricarica la pagina. Le risposte già date sono salvate.
