# The Dutch words for weather, directions, sizes, amounts and time, model-written.
# ../en/story_words.yaml explains the entries.
format: 1
language: nl
labels:
  sun: zon, zonnetje, zonnig, zonneschijn, zonlicht, zonnestraal, zonsopgang, dageraad
  water: >-
    water, rivier, beek, beekje, (het|een) =meer, vijver, sloot, poel, zee, oceaan, waterval,
    overstroming, golf, stromen, strand, vloeistof
  rain: regen, regenen, regendruppel, regenbui, motregen
  wind: wind, winderig, bries, briesje, windvlaag, waaien
  storm: storm, stormen, onweer, orkaan, wervelwind, donder, bliksem
  snow: sneeuw, sneeuwen, sneeuwvlok, sneeuwpop
  cloud: wolk, bewolkt, (de|veel|dikke) =rook, (de|dichte) =mist, verdampen
  fire: vuur, vuurtje, vlam, branden, verbranden, brand, kampvuur, kaars, lava
  explode: ontploffen, ontploffing, explosie, boem, knal, knallen, barsten, uitbarsting, vuurwerk
  splash: spetteren, plonzen, plons, spatten, plas, fontein, kletsnat, spuiten
  bubble: bubbel, zeepbel, borrelen, bruisen, schuim, schuimen
  melt: smelten, dooien, ontdooien
  float: zweven, drijven, dobberen, ballon, vlieger
  sink: zinken, duiken, verdrinken, onder water, duikboot
  shine: >-
    schijnen, glanzen, glimmen, stralen, glinsteren, gloeien, (het|fel) licht, lamp, zaklamp,
    lantaarn, helder
  dark: donker, donkere, duister, duisternis, (s|die|de) nacht|nachts, middernacht, blind
  star: ster, sterretje, fonkelen, twinkelen
  moon: maan, maanlicht, maneschijn
  rainbow: regenboog, kleurrijk, kleurig
  mountain: berg, heuvel, vulkaan, bergtop, klif, steil, piramide
  world: wereld, aarde, planeet, wereldbol, heelal
  grow: groeien, opgroeien, groei, kiemen, zwellen, ontwikkelen, ontwikkeling
  vibrate: trilling, aardbeving, vibreren, dreunen
  crash: botsen, botsing, (een) ongeluk, stoten (tegen), ongeluk, conflict
  bounce: stuiteren, kaatsen, trampoline, op en neer
  attract: magneet, magnetisch, plakken, kleven, lijm, verbinden, vastmaken, verbinding, verband
  separate: scheiden, splitsen, splijten, uit elkaar, uiteen, scheiding, isoleren, onafhankelijk
  disappear: verdwijnen, verdwenen, onzichtbaar, (is|was|zijn|waren) weg (.)
  change: veranderen, verandering, ruilen, wisselen, vervangen, aanpassen, vertalen, evolutie
  up: omhoog, stijgen, opstijgen, naar boven, hoger en hoger
  down: omlaag, naar beneden, dalen, afdalen, zakken (.), (op de) grond, zonsondergang
  below: onder (de|het|een|@own), eronder, ondergronds, bodem
  inside: naar binnen, binnen (.), binnenin, erin, binnengaan, (in) de pan|mand|zak|oven
  out: naar buiten, buiten, eruit (.), tevoorschijn, vrijlaten, bevrijden, uitsluiten
  around: rondom, omheen, eromheen, in het rond, omringen, cirkelen, overal, omgeving, milieu
  across: oversteken, overkant, brug, overheen, dwars, (@move) over, vervoeren, overbrengen
  through: doorheen, (@move) door (de|het|een), tunnel
  forward: vooruit, voorwaarts, rechtdoor, naar voren, vooruitgang, doorgaan, (.) daarom, doel
  back: terug, achteruit, terugkeren, terugkomen, teruggaan, terugweg
  far: >-
    =ver|=verre, ver weg, verte, horizon, buitenland
  near: dichtbij, dichterbij, vlakbij, dicht|vlak bij, naast, in de buurt
  here: >-
    (.) hier, hier (.), hierheen
  between: tussen, ertussen, (het) midden, middenin
  high: >-
    =hoog, hoogste, hemel, (de) lucht, (de) top
  big: groot, grote, groter, grootste, enorm, reus, reusachtig, gigantisch, geweldig groot
  small: >-
    klein, kleine, kleiner, kleinste, kleintje, piepklein, dwerg, (een) beetje, theelepel, molecuul,
    detail
  tall: toren, wolkenkrabber, =hoge
  long: >-
    =lange, (heel|erg|te|is|zijn) =lang (.), lengte, eindeloos, voor altijd, meten,
    -=lange (tijd|dag)
  round: >-
    =ronde, (is|en|zo) =rond, cirkel, kring, ring, bol, gat
  flat: plat, platte, glad, gladde, oppervlak, vlakte, woestijn, platform
  thin: dun, dunne, smal, smalle, mager, slank
  fat: dik, dikke, mollig, gezwollen
  heavy: zwaar, zware, gewicht, =weegt|=woog
  fast: >-
    =snel|=snelle|=sneller|=snelste, vlug, gauw, meteen, onmiddellijk, snelheid, opschieten,
    dringend
  slow: langzaam, langzame, traag, geleidelijk
  one: >-
    =één, eentje, (een) enkele
  two: twee, tweemaal, allebei, beide, tweeling, dubbel
  three: drie, driemaal
  many: >-
    =veel|=vele, zoveel, heleboel, honderden, duizenden, miljoenen, menigte, kudde, zwerm, allerlei,
    meerderheid, talrijk, -veel (te|beter|meer|plezier|van)
  all: >-
    =alles, allemaal, (de|het) =hele, (.) =alle, iedereen, (.) alle (*), totaal, -=hele (tijd)
  nothing: niets, niks, leeg, lege, nul, niemand (.), nergens, gebrek, geen geld|eten|water
  half: half, halve, helft, stukje, kwart, (een) stuk (van)
  same: dezelfde, hetzelfde, zelfde, net als|zo, evenveel, vergelijken, tegelijk, nadoen
  different: anders, verschillend, verschil, tegenovergestelde, onderscheiden
  together: samen, elkaar, gezamenlijk, team, samenwerken, combineren, gemeenschap, samenwerking
  again: >-
    opnieuw, alweer, nogmaals, nog eens, nog een keer, steeds weer, herhalen, elke|iedere dag,
    weer (.), voortdurend, regelmatig, oefenen, -(het|mooi|slecht) weer
  time: >-
    klok, horloge, uur, minuut, (te) laat, hoe laat, (is|was|op|geen|lange) tijd, wekker, afspraak,
    op tijd
  now: vandaag, (.) nu, nu (.), tegenwoordig, vanavond
  past: >-
    gisteren, =vroeger, geleden, lang geleden, verleden, er was|waren eens, voorouder,
    oorspronkelijk
  future: >-
    toekomst, later, straks, binnenkort, =morgen, (de) volgende dag|ochtend|morgen, (.) daarna,
    de volgende dag|ochtend, -(de|die|een|goede) =morgen
  start: starten, start, (het) begin, beginnen (.), beginnen (met), klaar voor
  finish: klaar (.), einde, eindigen, afgelopen (.), afmaken, (is|was) voorbij, tot slot, samengevat
