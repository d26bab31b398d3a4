# How the robot speaks this language.

# Voices from https://huggingface.co/rhasspy/piper-voices, for `--voice piper`. The one whose
# region matches `--language` (pt-PT, say) is used, or else the first.
piper_voices: [en_US-ljspeech-medium]

# What the robot says, in turn, at each {applause} mark. The gesture lands on a line's last word.
# No line may ask for louder applause than another, because the difference would be rated.
# Never change the first line: it is part of the key under which stores know each passage.
invitations:
  - "If you liked that, please clap!"
  - "Did you enjoy that? Then clap!"
  - "How was that? Tell me with your hands!"
  - "If that was good, let me hear some applause!"
  - "Your turn: if you liked it, clap!"
  - "What do you think? Now is the time to clap!"
  - "Was that worth some applause?"
