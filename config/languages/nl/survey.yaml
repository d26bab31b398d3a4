# The words of the survey. They are model-written. The English file explains them.

title: Help een robot zijn gebaren te kiezen
task: "Je ziet steeds twee korte filmpjes van een robot. Kies het filmpje dat je het leukst vindt. Aantal vragen: {total}."
study_task: Een robot voert hetzelfde fragment op twee manieren uit. Kies de manier die je het leukst vindt.
sound: Zet je geluid aan.
consent: Meedoen is vrijwillig en je mag altijd stoppen. Je antwoorden worden met hun tijdstip onder een code bewaard, en dienen om de gebaren van de robot te verbeteren en te onderzoeken. Je naam en je netwerkadres worden er niet bij bewaard.
no_group: Dat zeg ik liever niet
agree: Ik ga akkoord, beginnen
decline: Wil je niet meedoen? Sluit dan deze pagina.

progress: "{number} van {total}"
tie: Geen verschil
keys: "Toetsen: 1, 2, of 0 voor geen verschil"

watch_both: Bekijk beide uitvoeringen en kies daarna.
watch: Beide afspelen
watch_again: Nog een keer
now_choose: Welke vond je het leukst? Kies die.

saved: Je antwoorden zijn opgeslagen.
code: "Je voltooiingscode:"
return: Afronden
reference: Wil je je antwoorden laten wissen? Geef de onderzoekers dan de code {reference}.

no_id: In deze link ontbreekt je deelnemers-ID. Open de enquête via je uitnodiging.
full: De enquête kan nu niemand meer toelaten. Probeer het later opnieuw.
problem: Er ging iets mis. Laad de pagina opnieuw. Je eerdere antwoorden zijn opgeslagen.
