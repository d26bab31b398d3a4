# The words of the survey. It also uses `first`, `second`, `thanks` and `offline` from pages.yaml.

# The first page. `consent` stands in where the researcher gives no text of their own.
title: Help a robot choose its gestures
task: "You will see two short clips of a robot at a time. Choose the one that you like better. Number of choices: {total}."
study_task: You will see a robot perform the same passage in two ways. Choose the one that you like better.
sound: Please turn your sound on.
consent: Taking part is voluntary, and you may stop at any time. Your answers are stored with their time under a code, and are used to improve and study the robot's gestures. Your name and your network address are not stored with them.
no_group: I would rather not say
agree: I agree, start
decline: If you do not want to take part, just close this page.

# A question. The heading of a choice between gestures comes from host.yaml.
progress: "{number} of {total}"
tie: No difference
keys: "Keys: 1, 2, or 0 for no difference"

# The study's question.
watch_both: Watch both performances, and then choose.
watch: Play both
watch_again: Play again
now_choose: Which did you like better? Choose it.

# The last page.
saved: Your answers have been saved.
code: "Your completion code:"
return: Finish
reference: To have your answers erased, give the researchers the code {reference}.

# What can go wrong.
no_id: This link lacks your participant ID. Please open the survey from your invitation.
full: The survey cannot take more people just now. Please try again later.
problem: Something went wrong. Please reload the page. Your answers so far are saved.
