# A stretch of the room's sound. Public.

uint32 stream               # changes whenever capture starts afresh
uint64 first_frame          # frames since the stream began, which shows up lost messages
uint32 rate                 # Hz
uint8 channels 1
float32[] samples           # interleaved; full scale is 1
