# A score from a person or another sensor. Public.

float64 value               # on any scale that stays the same; higher is better
float64 variance            # in that scale squared; 0 if not known
string performance_id       # empty for the performance that is being rated now
