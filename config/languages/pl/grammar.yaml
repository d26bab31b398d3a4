# Model-written. ../en/grammar.yaml explains the keys.
negators: nie nigdy nikt bez ani
abbreviations: św tys dr prof ks im ul pl gen płk inż mgr tzw ws ds wg np ok
inner_stops:
  - '(?:\d ?[rw]|[IVX] w|\bn\.e|\blat(?:ach)? \d0)\.(?= (?!(?:W|Z|Na|Po|To|Nie|Od|Do|Jednak|By\w+|Te[ne]?|Ta|Je(?:go|j|st))\b))'
