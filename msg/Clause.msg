# Words that are said in one breath. Times are from the passage's start.

float64 start               # s
float64 end                 # s
float64[] stresses          # s, when each stressed word is heard
string mark                 # what ends it: one of , . ? !
uint32 speaker              # 0 for the narrator; in quoted speech 1 and 2 take turns
string mood                 # empty for neutral
