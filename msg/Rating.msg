# The audience's response. On the ratings topic it has been committed to the store. Public.

string performance_id
bool rated                  # false if there is no rating
float64 value               # rating units; from a microphone, big applause is near 100
float64 variance            # rating units squared; 0 if not known
string reason               # why there is no rating
string source               # simulated, microphone, manual or operator
