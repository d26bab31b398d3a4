# Model-written. ../en/grammar.yaml explains the keys.
negators: не никогда никто без ни
abbreviations: ул им св проф акад ген тов пос оз гр см Св
inner_stops: ['\bн\. ?э\.(?= (?!(?:В|На|По|Он\w?|Эт\w+|Но|И|А)\b))']
