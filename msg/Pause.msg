# Silence put into the narration so that a gesture has time.

float64 at                  # s on the unpaused narration's axis
float64 duration            # s
