# The Dutch words for everyday tasks, model-written. ../en/story_words.yaml explains them.
format: 1
language: nl
labels:
  build: bouwen, opbouwen
  plant: >-
    =plantte|=plantten|=geplant, zaaien, zaad, zaadje, verbouwen
  press: indrukken, drukken (op), knop, klikken, aanzetten, uitzetten, schakelaar
  twist: schroeven, opendraaien, dichtdraaien, sleutel
  flip: omkeren, ondersteboven, binnenstebuiten, andersom
  sprinkle: strooien, bestrooien, snufje
  scratch: krabben, jeuken, jeuk, scharrelen
  sew: naaien, breien, weven, naald, kleermaker, borduren
  bathe: baden, bad, douchen, douche
  brush_teeth: tanden poetsen, poetsen (* tanden), tandenborstel, tandpasta
  cough: hoesten, hoest, kuchen
  balance: balanceren, evenwicht, koorddanser
  follow: volgen, achtervolgen, achterna
  stand: opstaan, overeind
  turn: omdraaien, omkijken, afslaan
  top: bovenop, bedekken, deksel, laag (.), stapelen
  full: vol, =gevuld, overlopen, te veel
  inspect: onderzoeken, inspecteren, controleren, nakijken, vergrootglas, microscoop, analyseren
  pick_up: oprapen, oppakken, rapen
