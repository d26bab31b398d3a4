# Latched, so that a stop reaches a node that starts later.

string stop                 # names the stop in force, until the operator starts again; or empty
string fault                # what the robot did wrong, if that is why the stop is in force
string halted_performance   # the id of the last performance that ended early
bool stopping               # the robot has been told to brake, and has not yet been seen to be still
