# A coach's verdict on the gesture just played. Public.

int8 GOOD=1
int8 NONE=0
int8 BAD=-1

int8 value                  # one of the constants above
