# One label's favourite, the same as in the report and the export.

string label
string word                 # the label as the story has it
string motion
float64 chance              # 0 to 1, that it is the best of the label's motions that may be played
uint32 rivals               # other motions that it was compared with; with none, show no chance
bool clear                  # the chance is high enough to call it settled
bool pinned                 # the operator chose it
bool featured               # the audience's screen shows it
