# The German words for everyday tasks, model-written. ../en/story_words.yaml explains them.
format: 1
language: de
labels:
  build: bauen, aufbauen, errichten, -bauer, -anbauen
  plant: pflanzen, einpflanzen, säen, anbauen, samen, saat, -pflanze
  press: knopf, klicken, einschalten, ausschalten, schalter, drücken (auf)
  twist: schrauben, aufdrehen, zudrehen, schlüssel, aufschließen, abschließen
  flip: wenden (.), kopfüber, auf den kopf, verkehrt herum, umgekehrt
  sprinkle: streuen, bestreuen, verstreuen, prise, würzen
  scratch: kratzen, jucken, scharren
  sew: nähen, stricken, weben, nadel, schneider, sticken
  bathe: baden, bad, duschen, dusche, badewanne
  brush_teeth: zähne putzen, putzen (die zähne), putzen (* die zähne), zahnbürste, zahnpasta
  cough: husten, räuspern, verschlucken (sich)
  balance: balancieren, gleichgewicht, seiltänzer
  follow: folgen (ihm|ihr|dem|der|ihnen), verfolgen, nachlaufen, hinterherlaufen, hinterher
  stand: aufstehen, erheben (sich), aufrichten
  turn: umdrehen, umwenden, abbiegen, drehen (sich um), zurückblicken
  top: obendrauf, oben auf, bedecken, zudecken, deckel, schicht, stapeln, (die|der) spitze
  full: voll, voller, =gefüllt (mit), überlaufen, zu viel, satt
  inspect: untersuchen, prüfen, überprüfen, kontrollieren, lupe, mikroskop, analysieren
  pick_up: aufheben, aufsammeln, auflesen, einsammeln
