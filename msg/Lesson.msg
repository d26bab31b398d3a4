# What a lesson is asking, and what it has saved. Latched.

builtin_interfaces/Time stamp
string aspect               # size or tempo
string try_id               # of the try that can be answered, or empty
float64 level               # the factor being tried
float64 seconds_to_answer   # s from this message until silence counts; 0 while nothing is timed
bool awaits_coach           # true until the coach has answered or pressed start
bool has_guess              # false until something has been said about the present label
string[] saved_labels       # the lesson's labels that have a coached level
float64[] saved_levels      # their factors
