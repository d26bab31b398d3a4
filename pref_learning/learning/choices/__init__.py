"""Learning from individuals' choices between two clips, and comparing the tastes of groups.

Read the modules in this order:

- `likelihood` holds what some data say about each label's motions, as a normal likelihood.
- `thurstone` fits the choices, and weighs each rater by how careful they seem.
- `head_start` turns that fit into observations for a learner.
- `picking` decides which two clips a rater is shown next.
- `crowds` puts live crowds' results in the same form as raters' choices.
- `groups` tests whether two groups of raters, or of live crowds, have different tastes.
"""
