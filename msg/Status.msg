# Where the show stands. Latched, and sent on every change. Public.

string STARTING=starting
string WAITING=waiting
string PERFORMING=performing
string LISTENING=listening
string PAUSED=paused
string RECOVERING=recovering
string FINISHED=finished
string FAILED=failed

string state                # one of the constants above
string message              # what the operator should know now, or empty
string run                  # identifies one start of the show
string title                # of the story or music
string audience             # the present audience's id
string condition            # its study condition, or empty
string learner              # the learner's name, or the coaching agent's
string goal                 # perform or rehearse; coach during a lesson
bool favourites_only        # true while exploring is switched off
bool simulated              # true if ratings come from a simulated audience
string performance_id       # of the performance under way or being rated, or empty
uint32 telling              # counted from 1
uint32 tellings             # 0 if the show goes on until stopped
uint32 passage              # counted from 1
uint32 passages             # in one telling
uint32 performances         # completed in this run
uint32 ratings              # stored in this run
float64[] scores            # 0 to 1, one per finished telling; simulated audiences only
string coached_label        # during a lesson, the label being coached
float64 coached_level       # its most probable factor of size or tempo
float64 confidence          # 0 to 1, how sure the lesson is of that level
