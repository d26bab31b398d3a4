# The run-off that is being played. Latched, and sent on every change.
# A paired study's round is blind, so its label, word, first and second are empty.

string NONE=none            # no round: the last one is over, or was given up
string FIRST=first          # the word is named, and the first motion is shown and applauded
string SECOND=second
string VOTING=voting        # both have been shown: the last call for votes
string COUNTING=counting    # closed: the director waits for the final Votes
string RESULT=result        # the robot reacts to the winner

string id                   # a UUID, and the stored run-off's; empty in NONE
string phase                # one of the constants above
bool is_open                # votes count: in VOTING and, outside a study, in FIRST and SECOND
bool listening              # in FIRST and SECOND: the motion has ended, and it is time to clap
uint32 number               # counted from 1
uint32 rounds               # in this game
string label
string word                 # the label as the story has it, in the story's language
string first                # a motion's name
string second
string question             # in the story's language
string language             # ISO 639-1
float64 closes_at           # in VOTING, s on the operator_clock topic's clock; it may move sooner
RoundResult[<=1] result     # in RESULT; it follows the operator's corrections
