# Model-written. ../en/grammar.yaml explains the keys.
negators: не никогда никто без ни
