# A stored run-off as it now stands, after any correction.
# Of a paired study's round, the label, word and motions are empty.

string FIRST=first
string SECOND=second
string DRAW=draw
string NO_VOTES=no_votes    # nobody voted, and no applause was measured
string REFUSED=refused      # it does not count, because too many phones were turned away
string DISCARDED=discarded  # it does not count, because the operator said so

string id                   # as in RunOff, like the next six
string audience
string label
string first
string second
float64[<=2] applause
uint32[<=2] votes
string winner               # a motion, if the verdict is FIRST or SECOND; otherwise empty
string verdict              # one of the constants above
uint32 number               # of the round in its game, counted from 1
string word                 # the label as the story has it
bool by_hands               # the votes are a show of hands, and the phones' were not used
bool corrected              # those hands were entered after the result had been announced
