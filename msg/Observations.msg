# Performances and run-offs, as a learner is told of them. They are kept in columns, because a
# message for each of a year's would take a third of a second to convert.

uint32[] pairs              # indices into the learner's pairs, one observation after another

# One entry for each observation:
uint32[] lengths            # how many of the pairs are its own; a run-off has its first and second
bool[] run_offs
string[] passages           # the passage's key
string[] audiences          # the audience's id
uint32[] headcounts         # people; 0 if not known

# Two entries for each:
float64[] values            # the rating and its variance, or a run-off's two applauses; NaN for none
uint32[] votes              # people, for a run-off's first and second
