# Sent beside each Speech, with the time of every word. Empty text means that speech has ended.

builtin_interfaces/Time stamp
string performance_id
float64 start               # s from the performance's start
float64 duration            # s
string text
SpokenCue[] cues
uint32[] word_offsets       # characters from the caption's start; empty in a dance
float64[] word_times        # s from the caption's start
float64 tempo               # beats a minute in this phrase of music; 0 for speech
float64 position            # s into the story or the music at which the caption starts
