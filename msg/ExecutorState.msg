# Latched, so that a stop reaches a node that starts later.

string stop                 # names the stop in force, until the operator starts again; or empty
string halted_performance   # the id of the last performance that ended early
