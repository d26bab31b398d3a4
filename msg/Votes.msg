# The phones' votes in a run-off so far. Latched, and sent at most a few times a second.

builtin_interfaces/Time stamp
string round_id             # empty between rounds
uint32 first                # votes
uint32 second               # votes
uint32 phones               # that have the vote page open
uint32 refused              # different browsers that were turned away in this round
bool final                  # sent once the round is COUNTING, and no vote can change
