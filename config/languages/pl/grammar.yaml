# Model-written. ../en/grammar.yaml explains the keys.
negators: nie nigdy nikt bez ani
