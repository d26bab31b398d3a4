# A passage as it will really sound. Times are from its start.

float64 duration            # s
float64[] cue_times         # s
bool pausable
float64 lead_time           # s that the speaker needs before a sound starts
string notice               # to be shown once
Clause[] clauses            # the speech that talking movement follows
string key                  # the passage's, which picks its talking movement
string ending               # listen, run_on, or empty
float64 allowance           # s that unmarked gestures may add to it
float64 waited              # s for which the last passage's gesture outlasted its words
