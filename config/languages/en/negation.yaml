# English has a finer rule for negation than other languages, which do not need this file.

# These deny their whole clause when they open it: "None of the children laughed".
denied_subjects: no none nobody neither nothing

# These deny the verb before them: "He said nothing", "She could wait no longer".
denied_objects: nothing nobody no

# The word after one of these is a verb.
before_a_verb: i you he she it we they who could would will can had have has

# The denial passes on through these: "did not look happy", "does not like fighting".
linking_verbs: look sound get grow become start begin want like try

# Unless one of these comes next: "did not look at the bird".
before_an_object: at a an the any his its their my your our

# These carry the denial to the next word: "could not run or fly".
alternatives: or nor

# So do these: "did not wish to go".
infinitive_markers: to

# After one of these, a negator makes a suggestion: "Why not sing?"
suggesting_words: why
