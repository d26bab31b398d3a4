# Model-written. ../en/grammar.yaml explains the keys.
negators: inte aldrig ingen inget inga utan
negators_after_verb: inte aldrig
