# How a request between our nodes went. The rest of the response is filled in only if it is DONE.

uint8 DONE=0
uint8 WORKING=1             # not finished yet: ask again
uint8 WAITING_FOR_ROBOT=2   # the robot cannot be used yet: ask again
uint8 REFUSED=3             # it may succeed once the show has been set up afresh
uint8 BAD_INPUT=4           # a file, a setting or the request's own text cannot be used
uint8 FAILED=5              # nothing that the show can do would mend it

uint8 code                  # one of the constants above
string reason               # for the operator; no decision depends on its words
