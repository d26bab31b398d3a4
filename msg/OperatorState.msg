# What an operator needs to know that Status does not say. Latched, and sent on every change.

string OPERATOR=operator
string STOP=stop
string FAULT=fault

builtin_interfaces/Time stamp
string run                  # as in Status
string pause                # why the show is paused or about to be: a constant above, or empty
bool pause_is_pending       # it takes effect once the passage or round has been rated
uint32 headcount            # of the present audience; 0 if not known
string tag                  # of the present audience
bool has_arrival            # a new audience has been announced, and not yet let in
uint32 arriving_headcount
string arriving_tag
float64 score_timeout       # s that a manual score is awaited, from when listening began; else 0
string[] warnings           # that hold now, such as a label whose motions are all banned
PlayedGesture[] gestures    # of the performance under way
float64 length              # s in the whole story or piece of music
uint32 run_offs             # stored in this run
RunOff[<=1] last_run_off    # the store's last
bool last_run_off_is_discarded
