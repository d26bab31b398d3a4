# What a lesson is asking, and what it has saved. Latched.

builtin_interfaces/Time stamp
string aspect               # size or tempo
string try_id               # of the try that can be answered, or empty
float64 level               # the factor being tried
float64 seconds_to_answer   # s from this message until silence counts; 0 while nothing is timed
float64 answer_deadline     # that same moment, in s on the operator_clock; 0 while nothing is timed
uint32 tries                # of the present label, counting one that is being shown
uint32 most_tries           # after which a label's round ends by itself
bool can_move_on            # false until the label after one that has just ended has been seen
float64 move_on_saves       # the factor that move_on would save; 0 if the level in force would stay
bool awaits_coach           # true until the coach has answered or pressed start
bool has_guess              # false until something has been said about the present label
string[] saved_labels       # the lesson's labels that have a coached level
float64[] saved_levels      # their factors
