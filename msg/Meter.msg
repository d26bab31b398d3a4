# What the audience sensor hears.

float64 level               # dBFS
float64 applause            # 0 to 1
string performance_id       # while the window is open for it; otherwise empty
