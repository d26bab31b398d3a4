# The host's lines in a run-off. docs/audience.md says when each kind is said.
# A gesture lands on the last word of first, second, first_wins and second_wins.
opening_claps:
  - Now you choose! Clap for both, and louder for your favourite.
  - Game time! Two gestures. Clap for both, and louder for the better one.
  - Help me choose! Clap for each. The louder one wins.
opening_votes:
  - Now you choose! Watch both, and vote on your phone.
  - Game time! Two gestures, one vote. Phones ready!
opening_hands:
  - Now you choose! Watch both, then hands up for your favourite.
  - Game time! Two gestures, one vote. Hands ready!
question: ["Which is better for “{word}”?"]
first:
  - "“{word}”. Like this?"
  - "Next, “{word}”. This?"
  - "For “{word}”, this?"
  - "Now “{word}”. This way?"
  - "“{word}”! This one?"
second: ["Or this?", "Or like this?", "Or this way?", "Or maybe this?"]
dance_question: ["Which move is better for the {word} part?"]
dance_first: ["The {word} part. This move?", "When it's {word}, this?", "For {word} music, this one?"]
dance_second: ["Or this?", "Or this move?"]
vote: [Vote now!, "First or second? Vote!", Last votes!]
hands: ["Hands up for the first! And now, hands up for the second!"]
first_wins: [The first!, Number one!, First one wins!, You like this!]
second_wins: [The second!, Number two!, Second one wins!, That one!]
draw: ["A draw!", "Too close to call!", "You like both!"]
no_answer: [A hard one!, Let's leave that one.]
closing: ["Thank you! I'll remember that.", "Thanks! You've made me better.", "That's the game. Thank you!"]
# A study's round, which comes before the telling. No line may hint at which way is which.
study_opening_claps:
  - "Before we begin, a question. I'll do one short piece in two ways. Clap for both, and louder for the better one."
study_opening_votes:
  - "Before we begin, a question. I'll do one short piece in two ways. Watch both, and vote on your phone."
study_opening_hands:
  - "Before we begin, a question. I'll do one short piece in two ways. Watch both, then hands up for the better one."
study_question: ["Which way is better?"]
study_first: ["Here is the first way."]
study_second: ["And here is the second way."]
study_closing: ["Thank you! And now, from the beginning."]
