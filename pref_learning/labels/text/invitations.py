"""What the robot says at an applause mark."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace
from itertools import cycle

from pref_learning.common.language import Language
from pref_learning.labels.text.lexicon import Match
from pref_learning.labels.text.lines import Line
from pref_learning.labels.text.marks import APPLAUSE
from pref_learning.labels.text.words import split_words

_INVITING_MOTION = "invite_applause"

# Model-written. The gesture lands on a line's last word. No line asks for louder applause than
# another, as that would be rated. A language's first line is part of every stored passage key,
# so it must never change.
_INVITATIONS = {
    "en": (
        "If you liked that, please clap!",
        "Did you enjoy that? Then clap!",
        "How was that? Tell me with your hands!",
        "If that was good, let me hear some applause!",
        "Your turn: if you liked it, clap!",
        "What do you think? Now is the time to clap!",
        "Was that worth some applause?",
    ),
    "de": (
        "Wenn euch das gefallen hat, bitte klatschen!",
        "Hat euch das Spaß gemacht? Dann klatscht!",
        "Wie war das? Sagt es mir mit euren Händen!",
        "Wenn das gut war, freue ich mich über Applaus!",
        "Ihr seid dran: Wer es mochte, darf klatschen!",
        "Was meint ihr? Jetzt ist Zeit zum Klatschen!",
        "Gibt es dafür Applaus?",
    ),
    "es": (
        "Si les ha gustado, ¡aplaudan!",
        "¿Lo han disfrutado? ¡Entonces, aplaudan!",
        "¿Qué tal? ¡Díganmelo con las manos!",
        "Si ha estado bien, ¡quiero oír un aplauso!",
        "Les toca: si les gustó, ¡a aplaudir!",
        "¿Qué les parece? ¡Es el momento de aplaudir!",
        "¿Merece eso un aplauso?",
    ),
    "fr": (
        "Si cela vous a plu, applaudissez!",
        "Vous avez aimé? Alors, applaudissez!",
        "C'était comment? Dites-le avec vos mains!",
        "Si c'était bien, faites-moi entendre vos applaudissements!",
        "À vous: si vous avez aimé, tapez dans vos mains!",
        "Qu'en pensez-vous? C'est le moment d'applaudir!",
        "Cela mérite-t-il des applaudissements?",
    ),
    "it": (
        "Se vi è piaciuto, applaudite!",
        "Vi siete divertiti? Allora applaudite!",
        "Com'è andata? Ditemelo con le mani!",
        "Se è stato bello, fatemi sentire un applauso!",
        "Tocca a voi: se vi è piaciuto, battete le mani!",
        "Che ne dite? È il momento di applaudire!",
        "Merita un applauso?",
    ),
    "nl": (
        "Vonden jullie het leuk? Dan mag je klappen!",
        "Hebben jullie genoten? Klap dan in je handen!",
        "Hoe was dat? Zeg het met je handen!",
        "Als het goed was, hoor ik graag applaus!",
        "Nu jullie: wie het mooi vond, mag klappen!",
        "Wat vinden jullie? Dit is het moment om te klappen!",
        "Verdient dat een applaus?",
    ),
    "pt": (
        "Se gostaram, aplaudam!",
        "Foi divertido? Então batam palmas!",
        "Que tal? Respondam com as mãos!",
        "Se foi bom, quero ouvir os aplausos!",
        "Agora vocês: quem gostou, bate palmas!",
        "O que acharam? É hora de aplaudir!",
        "Isto merece aplausos?",
    ),
    "sv": ("Om ni gillade det, applådera!",),
}


def with_invitations(
    lines: Iterable[Line], language: Language, motions: Sequence[str]
) -> Iterator[Line]:
    """The lines, with the author's invitation or the next of ours at each applause mark.

    `motions` are the names of those labelled `applause`. Whatever is said, a passage's key is
    the same, so that a change of invitation does not forget the passage's appeal.
    """
    ours = _INVITATIONS.get(language.code, _INVITATIONS["en"])
    turns = cycle(ours)
    for line in lines:
        if not line.ends_with_applause:
            yield line
        elif line.invitation == "":
            yield replace(line, keyed_as=f"{line.text} {ours[0]}")
        else:
            text = line.invitation or next(turns)
            yield replace(line, ends_with_applause=False)
            yield Line(
                text,
                matches=_gesture(text, motions),
                ends_with_applause=True,
                is_invitation=True,
                keyed_as=ours[0],
            )


def _gesture(text: str, motions: Sequence[str]) -> list[Match]:
    if not motions:
        return []
    word = split_words(text)[-1]
    motion = _INVITING_MOTION if _INVITING_MOTION in motions else motions[0]
    return [Match(word.start, word.end, APPLAUSE, motion)]
