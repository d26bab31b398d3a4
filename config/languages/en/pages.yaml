# The words of the screen and the vote page.

# Headings and calls on the screen. `vote` is the title of the phones' page.
vote: Vote
welcome: Come and watch!
favourites: Today's favourites
clap: Clap now!
interval: Back in a moment
thanks: Thank you!

# How to join. `named_network` is used if the setting votes_network gives the name.
network: Join the Wi-Fi here
named_network: Join the Wi-Fi “{network}”
join: Scan to vote
stay: No internet? Stay connected, and turn mobile data off.

# A round. Its question comes from host.yaml. A countdown follows `open` and `closing`.
round: Round {number} of {rounds}
first: First
second: Second
open: Vote now!
closing: Last chance to vote
counting: Counting…

# Verdicts, and the figures under them.
first_wins: The first one wins!
second_wins: The second one wins!
draw: It's a draw!
no_votes: No votes
not_counted: This round does not count.
votes: Votes
applause: Applause

# What comes before the verdict of an earlier round, and of one that the operator corrected.
result: 'Round {number}, “{word}”:'
corrected: 'Round {number}, corrected:'

# What a phone says about its own vote.
ready: You're in. Two buttons will appear when it is time to vote.
watch: Watch both ways first. Then you can vote.
choose: Tap the one you like best.
sending: Sending…
counted: Your vote is in. You can still change it.
kept: Your vote was counted.
closed: Voting has closed.
late: Too late. Voting had closed, so that tap was not counted.
refused: Not counted. Someone has already voted from this device or connection.
by_hands: This round was decided by a show of hands.
offline: Connecting…
