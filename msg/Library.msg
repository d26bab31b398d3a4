# Every motion, and every label's words.

Motion[] motions
LabelWords[] words          # for a story in English
LabelWords[] own_words      # as the user's own files list them
string[] pantomime          # the labels that no word cues in a talk
string[] problems           # one line per motion that could not be loaded
