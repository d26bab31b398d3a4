# One performance, as a learner is told of it.

uint32[] pairs              # indices into the learner's pairs
float64 rating              # rating units; NaN for a viewing without a rating
float64 variance            # rating units squared; NaN if not known
string passage              # the passage's key
string audience             # the audience's id
uint32 headcount            # people; 0 if not known
