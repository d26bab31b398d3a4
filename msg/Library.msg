# Every motion, and every label's words.

Motion[] motions
LabelWords[] words
string[] problems           # one line per motion that could not be loaded
