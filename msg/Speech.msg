# A sentence, sent as it begins. Empty text means that speech has ended or was cut off. Public.

string performance_id
string text
float64 duration            # s
SpokenCue[] cues
