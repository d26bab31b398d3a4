# What is believed about one pair. Public.

string label
string motion
float64 mean                # rating units, relative to the label's average motion
float64 low                 # rating units: the 90% interval's lower end
float64 high                # rating units: its upper end
float64 best_probability    # 0 to 1, the chance that it is its label's best
uint32 viewings
bool banned
bool pinned
