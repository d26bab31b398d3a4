# One performance or run-off, as a learner is told of it.

uint32[] pairs              # indices into the learner's pairs
float64 rating              # rating units; NaN for a viewing without a rating
float64 variance            # rating units squared; NaN if not known
string passage              # the passage's key
string audience             # the audience's id
uint32 headcount            # people; 0 if not known

bool run_off                # if so, pairs are the first and the second, and there is no rating
float64[] applause          # rating units, for the first and the second; or empty
uint32[] votes              # people, for the first and the second; or empty
