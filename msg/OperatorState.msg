# What the pages need to know that Status does not say. Latched, and sent on every change.
# Deadlines are seconds on the operator_clock topic's clock, or 0 while nothing is timed.

string TELLING=telling
string RUN_OFFS=run_offs    # or a paired study's round
string BETWEEN_TELLINGS=between_tellings
string ENDED=ended

string OPERATOR=operator
string STOP=stop
string FAULT=fault

string run                  # as in Status
string phase                # one of the first four constants, paused or not; empty if no story is told
string pause                # why the show is paused or about to be: one of the last three, or empty
bool pause_is_pending       # it takes effect once the passage or round has been rated
uint32 headcount            # of the present audience; 0 if not known, and between tellings
string tag                  # of the present audience
bool has_arrival            # a new audience has been announced, and not yet let in
uint32 arriving_headcount
string arriving_tag
string[] warnings           # that hold now, such as a label whose motions are all banned
PlayedGesture[<=1] playing  # the gesture or dance move that the robot is making now
float64 length              # s in the whole story or piece of music
string last_passage         # a line on the last passage if it has no rating, such as "Cut short: bow"
bool scores_are_manual      # a person gives the ratings, and no sensor does
string score_for            # the id of the performance that can be scored now, or empty
float64 score_deadline      # when a manual score stops being awaited
string score_scale          # a phrase that says what scale to score on
uint32 run_offs             # stored in this run
RoundResult[] results       # of the present game, oldest first; kept until the next game begins
string hands_for            # the id of the round that enter_votes would go to, or empty
