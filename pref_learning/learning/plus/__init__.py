"""`mak-plus`, the default learner: a Bayesian linear mixed model, and choices made from it.

Read the modules in this order:

- `measurements` turns ratings and run-offs into one table.
- `scales` measures that table's scale, and guesses each variance from it.
- `model` says how the pairs' values, the passages and the crowds produce that table.
- `prior` says which pairs should be liked alike.
- `linear_system` and `regression` solve the model, and learn its variances.
- `outliers` sets wild measurements aside, and `changes` notices when tastes change.
- `fitting` repeats all that until it settles, and `belief` holds the result.
- `tracking` updates the belief for each new measurement, and decides when to fit again.
- `regret`, `sequence_choice` and `run_off_choice` decide what to show next, and when to stop.
- `mak_plus` is the `Learner` that ties them together.
"""
