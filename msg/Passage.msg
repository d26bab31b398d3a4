# The stretch of the input that gets one rating.

string key
string text
float64 start               # s on the input's axis
float64 end                 # s on the input's axis
Cue[] cues
Sentence[] sentences
Rest[] rests
bool rated                  # false where the audience is not listened to
MoodChange[] moods
bool waits_before           # for the operator's start
bool waits_after
