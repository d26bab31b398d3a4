# The belief about the pairs that the story or music can use. Latched. Public.

Preference[] pairs
bool converged              # true once the learner's stopping rule is met
int32 ratings_needed        # roughly how many more ratings that takes; -1 if not known
