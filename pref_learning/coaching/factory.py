"""Creates a coached agent from its name."""

from pref_learning.coaching.agent import Agent, Ucb
from pref_learning.coaching.bayes import Bayes
from pref_learning.coaching.em import Abluf, Bluf, Isabl
from pref_learning.errors import InputError

_CLASSES: dict[str, type[Bayes | Bluf | Isabl | Ucb]] = {
    "bayes": Bayes,
    "abluf": Abluf,
    "bluf": Bluf,
    "isabl": Isabl,
    "ucb": Ucb,
}
AGENTS = tuple(_CLASSES)


def create_agent(
    name: str = "bayes",
    states: int = 1,
    actions: int = 6,
    *,
    seed: int | None = None,
    sigma: float | None = None,
) -> Agent:
    """An agent that knows nothing yet.

    `sigma`, in actions, is fixed for "bluf" (default 1) and the first guess of "abluf"
    (default 3). The other agents accept it and do not use it.
    """
    if name not in _CLASSES:
        raise InputError(f"there is no agent {name!r}; use one of {', '.join(AGENTS)}")
    kind = _CLASSES[name]
    if sigma is not None and issubclass(kind, Bluf):
        return kind(states, actions, seed, sigma)
    return kind(states, actions, seed)
