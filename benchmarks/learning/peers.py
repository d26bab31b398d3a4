"""Outside learners. The first two are tuned on the paper's task, and serve one set of slots."""

from itertools import combinations

import numpy as np

from pref_learning.learning import Learner


class VowpalSlates:
    """Vowpal Wabbit's slates reduction. Cost is minus (rating - running mean) / 100."""

    def __init__(self, pairs, *, seed, **_):
        from vowpalwabbit import Workspace

        self._workspace = Workspace(
            f"--slates --softmax --lambda 10 -l 0.5 --quiet --random_seed {seed}"
        )
        self._rng = np.random.default_rng(seed)
        self._ratings = []

    def select(self, slots):
        self._slots, self._played = slots, []
        for ranking in self._workspace.predict(_slate(slots)):
            actions, chances = map(np.array, zip(*ranking, strict=True))
            place = self._rng.choice(len(actions), p=chances / chances.sum())
            self._played.append((actions[place], chances[place]))
        return [slot[action] for slot, (action, _) in zip(slots, self._played, strict=True)]

    def best(self, slots):
        rankings = self._workspace.predict(_slate(slots))
        return [
            slot[max(ranking, key=lambda entry: entry[1])[0]]
            for slot, ranking in zip(slots, rankings, strict=True)
        ]

    def observe(self, sequence, rating):
        self._ratings.append(rating)
        cost = (np.mean(self._ratings) - rating) / 100
        labels = [f"{action}:{chance}" for action, chance in self._played]
        self._workspace.learn(_slate(self._slots, cost, labels))

    def new_audience(self):
        self._ratings = []


def _slate(slots, cost="", labels=None):
    return [
        f"slates shared {cost} |S story",
        *(f"slates action {i} |A {pair.motion}" for i, slot in enumerate(slots) for pair in slot),
        *(f"slates slot {label} |P p{i}" for i, label in enumerate(labels or [""] * len(slots))),
    ]


class LinUcb:
    """MABWiser's LinUCB, with the one-hot sequence as its context, and coordinate ascent.

    Its alpha of 20, penalty of 0.12 and centre of 200 are tuned to the paper's rating scale.
    """

    def __init__(self, pairs, *, seed, **_):
        from mabwiser.mab import MAB, LearningPolicy

        self._rows = dict(zip(pairs, np.eye(len(pairs)), strict=True))
        self._bandit = MAB([0], LearningPolicy.LinUCB(alpha=20, l2_lambda=0.12), seed=seed)
        self._bandit.fit([0], [0.0], np.zeros((1, len(pairs))))
        self._rng = np.random.default_rng(seed)

    def select(self, slots):
        sequence = [slot[self._rng.integers(len(slot))] for slot in slots]
        for _ in range(2):
            for place, slot in enumerate(slots):
                others = self._context(sequence) - self._rows[sequence[place]]
                contexts = others + np.array([self._rows[pair] for pair in slot])
                bounds = [entry[0] for entry in self._bandit.predict_expectations(contexts)]
                sequence[place] = slot[int(np.argmax(bounds))]
        return sequence

    def best(self, slots):
        # MABWiser's public calls give only the upper bound, not the estimate.
        weights = self._bandit._imp.arm_to_model[0].beta
        return [max(slot, key=lambda pair: self._rows[pair] @ weights) for slot in slots]

    def observe(self, sequence, rating):
        self._bandit.partial_fit([0], [rating - 200], self._context(sequence)[None])

    def new_audience(self):
        """LinUCB has no notion of a crowd."""

    def _context(self, sequence):
        return sum(self._rows[pair] for pair in sequence)


class BotorchDuels(Learner):
    """BoTorch's `PairwiseGP`, with run-offs chosen by qEUBO (Astudillo and others, 2023).

    That model takes only who won, so the louder applause wins, once the simulator's advantage for
    the second rival is taken out. It cannot use ratings of passages, and plays its favourites.
    A pair's input is its one-hot code under a linear kernel, so values are independent, and their
    variance is fitted again after each show. qEUBO compares within one label, so the label is the
    one where the expected best of two exceeds the present favourite by most, times its slots.
    """

    def __init__(self, pairs, **options):
        import torch

        super().__init__(pairs, **options)
        torch.set_num_threads(1)
        torch.manual_seed(self.options.seed)
        self._inputs = torch.eye(len(self.pairs), dtype=torch.double)
        self._duels, self._model, self._fitted_for = [], None, None

    def learn(self, rated):
        """A pairwise model has no place for a rating."""

    def learn_run_off(self, run_off):
        import torch
        from botorch.fit import fit_gpytorch_mll
        from botorch.models.pairwise_gp import PairwiseGP, PairwiseLaplaceMarginalLogLikelihood
        from gpytorch.kernels import LinearKernel, ScaleKernel
        from gpytorch.priors import GammaPrior

        first, second = run_off.pairs.tolist()
        first_won = run_off.applause[0] > run_off.applause[1] / 1.1
        self._duels.append([first, second] if first_won else [second, first])
        if self._model is None:
            kernel = ScaleKernel(LinearKernel(), outputscale_prior=GammaPrior(2.0, 2.0))
            kernel.base_kernel.variance = 1.0
            kernel.base_kernel.raw_variance.requires_grad_(False)
        else:
            kernel = self._model.covar_module
        self._model = PairwiseGP(self._inputs, torch.tensor(self._duels), covar_module=kernel)
        if run_off.audience != self._fitted_for:
            self._fitted_for = run_off.audience
            fit_gpytorch_mll(
                PairwiseLaplaceMarginalLogLikelihood(self._model.likelihood, self._model)
            )
        with torch.no_grad():
            self._means = self._model.posterior(self._inputs).mean.numpy().ravel()

    def values(self):
        return np.zeros(len(self.pairs)) if self._model is None else self._means

    def covariances(self, table):
        whole = self._model.posterior(self._inputs).covariance_matrix.detach().numpy()
        return whole[table[:, :, None], table[:, None, :]]

    def explore(self, slots, varied):
        return [int(slot[self.values()[slot].argmax()]) for slot in slots]

    def rivals(self, groups):
        import torch
        from botorch.acquisition.preference import qExpectedUtilityOfBestOption

        if self._model is None:
            return super().rivals(groups)
        offers = [
            (two, slots, self._means[group].max())
            for group, slots in groups
            for two in combinations(group.tolist(), 2)
        ]
        duels, stakes, favourites = map(np.array, zip(*offers, strict=True))
        with torch.no_grad():
            best_of_two = qExpectedUtilityOfBestOption(self._model)(self._inputs[duels]).numpy()
        return tuple(duels[(stakes * (best_of_two - favourites)).argmax()].tolist())


SLATE_PEERS = {"vw-slates": VowpalSlates, "linucb": LinUcb}
