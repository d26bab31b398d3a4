# The English words of each label in a talk, model-written; docs/formats.md explains the entries.
# Left and right are the audience's, so the speaker's own left is `right`.
format: 1
language: en
labels:
  wave: [
    hello, hi, goodbye, good bye, bye, farewell, greetings,
    '(.) good morning|afternoon|evening|night|day', 'see you (soon|later|next|tomorrow|again)',
    'see you (.)',
  ]
  thank: [
    thank you, 'thank (*)', '=thanks', grateful, '-(.) thanks (to)',
    '-(is|was|possible) thanks (to)',
  ]
  'yes': [
    'yes', yeah, okay, '(i|we) agree', '(.) of course (.)',
    '(.) exactly|absolutely|certainly|indeed (.)', 'that is|s right|correct (.)',
  ]
  'no': [
    nope, certainly not, not at all, '(.) no (.)', '(say|is) no (.)', '(.) never (.)',
    '(please) do not', '(please) don''t', '(please) never', forbidden, 'not allowed|permitted',
  ]
  shrug: [
    perhaps, maybe, who knows, nobody knows, no one knows, no idea, don't know, not sure,
    '(do|did|does) not know', it depends,
  ]
  think: [
    '(i|we|you|to|me|us|s|may|might) think|wonder|consider', '(.) think|consider', wondering,
    imagine, '(an|the|our|this|new) idea', '(.) remember', hmm, '-(no|a) wonder',
    '-(.) considering',
  ]
  listen: ['(.) listen', '(please|to|s|us|and) listen', '(you|can) hear']
  big: [
    huge, enormous, gigantic, massive, vast, bigger, biggest, larger, largest,
    '(so|very|this|that|really|how) big|large',
  ]
  small: [
    tiny, shrink, smaller, smallest, miniature, '(so|very|this|that|really|how) small',
  ]
  happy: [
    '(am|m|are|re|so|very|really) happy|glad|delighted|pleased|excited|thrilled', pleasure, enjoy,
    '(is|s) great|wonderful|lovely|good (to)', congratulations,
  ]
  proud: [proud, proudly]
  speak: [
    '(will|ll|me|to) explain|introduce|describe', '(will|ll|me|to) tell|show (you)',
    '(will|ll|me|to) talk|speak (about)', 'for example|instance',
  ]
  come: [
    'come (closer|nearer|forward|here)', '(please) come (in|inside)', '(.) come (in|inside)',
    'gather round|around', '(.) step (closer|forward|inside)',
    '(please) step (closer|forward|inside)',
  ]
  stop: ['(.) stop|wait (.)', '(please) stop|wait', '(.) hold on (.)', '(.) wait (a|here)']
  me: >-
    =i (am|m|have|ve|will|ll|can|was|work), =my (name|job|role|task|own), myself, =me (too),
    (is|s|about|ask|to|for|like|at) =me, (but) us|we, (with|than|of|from) =me (.), personally,
    (is|s|are|was) =mine, in my opinion|view|experience, ourselves, (but) =i (*),
    =my (opinion|turn|life|point|favourite|favorite|experience|family|story),
    (.) =i (want|like|need|had|got|made|just|also|always|really|live|believe|feel), =my own,
    (.) =i (m|am|ve), (.) =my (*),
    (.) =i (d|would|think|know|love|hope|mean|see|do|did|said|told|went|came|saw|thought|wanted|used|decided|could|should|must|shall),
    let me know, (.) =we (are|re|have|ve|can|will|ll|need), (.) =our (*),
    (give|tell|show|send|call|help|bring) =me (.), =mine (.), (for|with|about|at) =me (.),
    (ask|tell|told|asked|say to|said to|found) myself, (for|to|with) =me, (.) =i (*),
    (and|so|when|because|that) =i (was|am|m|have|had|want|think|thought|love|like), -=me (*),
    -(look|seem|sound to) =me,
    -(.) =i (am|m happy|glad|delighted|pleased|excited|thrilled|proud|afraid), -(.) =i (mean .)
  you: >-
    =you (can|may|will|ll|are|re|have|ve|might|need|could|should),
    (do|did|have|can|would|are|for|to|about) =you, yourself, yourselves, (is|s) yours,
    (.) after =you (.), your turn, (.) =you (*),
    (and|if|when|that|so|as|but|because|what|how|with|than|like|of|at|from) =you, yours,
    dear reader|readers|listeners|friends|children, (.) =you (.), up to =you, =your (*),
    (.) =your (*), (.) sir|madam (.), (.) =you (can|should|must|will|are|have|need|look|did|were),
    up to you, how|what about you, (i) dare you, for =you (.), -=your (left|right|far|guide|host),
    -(want) =you (to), -(.) =you (know|see .), -=your (honor|honour|majesty|highness)
  all_of_you: >-
    all|each|many|both|most|some|any of you, every one of you, you all, everyone, everybody,
    ladies and gentlemen, all|each of us, all together, anyone, anybody, you guys, (.) folks,
    audience, (.) we all, most|many people, (.) =people (*), (all|other|some|the) =people, =us all,
    the public, society, citizens, students (.), all the (children|people|animals),
    (.) children|kids|friends|guys|class (.), (.) =we (already|all|know|live|humans),
    our (world|planet|lives|society|future|children), each one of us|you, humans (.), human beings,
    -everyone|everybody (else|who|knows)
  welcome: >-
    welcome, (be|as) our guest, make yourself|yourselves at home, (.) go ahead,
    help yourself|yourselves, feel free, =welcomed (@object|@det), =welcomes (@object|@det),
    (be) my guest, come on in, freedom, freely, wide open (.), open arms, (you are|re) invited,
    open to (all|everyone|anyone), (feel|set|finally) free (.), -(are|re|is) welcome (to),
    -(you are|re) welcome (.),
    -(a|very) welcome (change|addition|development|side|surprise|relief)
  left: [
    '(your) =left', '(on|to|at|from the) =left', '(on|to|at|from the far) =left',
    '(turn|look|go|keep) =left', '(the) =left hand side', '(the) =left (side)',
    '(on|to|at my|our) =right', '(on|to|at my|our far) =right', '(. top|bottom) =left',
    '-(your) =left (hand|arm|foot|leg|eye|ear|knee .)', '-(to my|our) =right (to)',
  ]
  right: >-
    (on|to|at|from|towards your) =right, (your far) =right, (on|to|at|from the) =right (.),
    (on|to|at|from the) =right (is|are|you|we|of|side|and|stands|there|here|hand),
    (on|to|at|from the far) =right, (turn|look|go|keep) =right (.), (turn) =right,
    (the) =right hand side, (on|to|at my|our) =left, (on|to|at my|our far) =left,
    -(to your|the) =right (to), -(turn) =right (now|away)
  above: [
    'above (me|us|you|our|your|my)', '(up|from|floor|floors|sky|high|just|right) above (.)',
    '(.) above (.)', 'overhead (.)', upstairs, up there, 'look up (.)', 'look up (at)', ceiling,
    '(the) roof',
  ]
  behind: >-
    behind (me|us|him|her|it|them|@det), (at|to my) back, back there, (right|just) behind (.),
    left behind, (in|at) the back (.), (way) in the back
  first: >-
    firstly, (.) =first (.), first of all,
    (the|our|my) =first (is|thing|point|step|question|reason|one|project|part|rule|stop),
    (.) =first (we|i|you|let), (step|point|reason|rule) one, (.) number one, to begin|start with,
    (step) 1, primary (reason|goal|cause), (@be|come|go) first (.),
    (part|stage|phase|option|tip) one,
    (part|method|chapter|lesson|tip|rule|option|phase|stage|day|point|number) one|1,
    (the|@own) =first (*), (* *) =first (.), (.) =first (*), (in the) first place, initially,
    number 1, -=first (time|day|name), -(the) =first (time),
    -(the) =first (time|day|night|name|place)
  second: >-
    secondly, (.) =second (.), (and) =second (.),
    (the|our|my) =second (is|thing|point|step|question|reason|one|project|part|rule|stop),
    (.) =second (we|i|you|let), (step|point|reason|rule) two, (.) number two,
    (the|a|our|my|your) =second (task|time|way|type|kind|group|option|method|stage|example|problem|half|idea|layer|experiment),
    (method|part|stage|phase|option|chapter|lesson|tip|number) two|2, (step) 2,
    (the|@own|a) =second (*), -(a|per|one|split) =second (.), -(a) =second (or|later|to|hand),
    -=second (hand)
  third: >-
    thirdly, (.) =third (.), (and) =third (.),
    (the|our|my) =third (is|thing|point|step|question|reason|one|project|part|rule|stop),
    (.) =third (we|i|you|let), (step|point|reason|rule) three, (.) number three,
    (method|part|stage|phase|option|chapter|lesson|tip|number) three|3, (step) 3, (.) lastly,
    (the|@own|a) =third (*), -=third (of)
  more: >-
    =more, increase, rise/noun (in|of), =rose (by), =doubled|doubles|tripled, extra, additional,
    in addition, furthermore, moreover, increasingly, more and more, (even|much|far) =more, boost,
    maximum, maximize|maximise, multiply, amplify, exceed, greater, (.) plus, improve, improvement,
    enhance, better (than|at), higher (than|level|rate|risk), at least (@number|a|one),
    over (@number), another (one|beer|cup|glass|piece|please), one more, some more,
    bigger and better, (@be) better (.), more than ever, outperform, surpass, triple, tenfold,
    gains, (the) =most (.), (much|even|a lot) bigger|higher|better, (and) more (.), again and more,
    (to) raise (@det price|money|awareness), grow (by), higher (*), on top of (that|this), add to,
    adds up, -=more (or less), -(once|any|is|s) =more (.), -(one|two|few) =more,
    -=more (@adjective)
  less: >-
    =less, fewer, decrease, reduce, =halved, =lower,
    (rate|rates|cost|costs|price|prices|number|numbers|error|errors|sales) fall|drop|decline,
    decline, diminish, reduction, minimum, minimize|minimise, lessen, dwindle, less and less,
    cut back, turn down (the), subtract, minus, weaken, cheap, cheaper, inexpensive, (a) discount,
    on sale, (@very|only a) few, fewest, least (*), (@very|@be|a|too) low, lowest,
    smaller and smaller, scarce, rare, rarely, hardly (any|ever), limited, lowers|lowered,
    drop/noun (in|of), slows, shrinking, weaker, relieve, ease/verb (the), -(more or) =less,
    -=lower (floor|level|deck|arm|body|your|the), -(at) least
  on_the_one_hand: [
    '(on the) one hand', '(on) one hand', '(on) one side', '(on the) one side', for one thing,
    '(.) one (side|way|option|group|kind|type)', 'either (*)', 'whether (*)', '(.) some people',
    '(the) former', '(to) one side', '(put|set) aside', '(put|set|move|push *) aside',
    '(put|set|move|push @det *) aside', put away, 'put @object away', 'put @det * away',
    '(the) pros', advantage,
  ]
  on_the_other_hand: >-
    (on the) other hand, (on the) other (.), (.) by|in contrast, (.) conversely, (.) then again,
    alternatively, otherwise, whereas, versus, vs, (the) latter, (an|the) alternative,
    something|somewhere|someone else, (the) other (one|way|group|kind|half|is|was),
    (while|but|and) others, (.) others, (.) the other (*), (.) another (*), rather than,
    instead of, nevertheless, on the contrary, (.) or (maybe|you|we|is|should|do|perhaps),
    disadvantage, although, on second thought, (.) yet (@subject|@det), except (for|that),
    (*) or (* .), (*) or (@det|even|maybe|just), (the) other (*), (.) other (*),
    opposite (end|side), elsewhere, other (ways|way|end|kinds|options|places), another (way|place),
    -(more|sooner|one|two|day|believe it) or, -or (so|something|not|two|more|less|whatever)
  important: >-
    important, importantly, crucial, essential, vital, above all, (the) point is,
    (the) key (is|point|thing|idea|question), (please) note|remember, pay attention,
    (really|what|that) matters, (keep|bear) in mind, make sure, be sure (to), ensure, don't forget,
    do not forget, (is|s|a|the) key, critical, fundamental, (.) in fact, necessary, (you|we) must,
    (you|we) have|need to, the main (*), priority, emphasize|emphasise, (.) note (that),
    (.) tip (.), seriously, the truth|fact|thing is, (.) actually (.), (.) listen up,
    (the) bottom line, (a|the) rule (is), absolutely (must|essential),
    (you) should (always|never|really), above all else, (i|we) insist, (@be) required, most of all,
    (.) remember (to|that), (.) focus, (i|we) really (need|want|mean|do), definitely,
    absolutely (*), of all things, (@very|@be) serious, (a|the) big deal, truly,
    exactly (what|how|the|where), vitally, =must (be|go|have|do|get|find|come|take|make|keep|stay),
    (the) key (to|word|factor), focus (on), concentrate (on), significant, emphasis, demand/verb,
    insist, crucially, (the) purpose, (the) reason (is), (this is|s) the thing,
    (that s|is) the point, (here s|is) the (point|deal|catch), (the) most important,
    (@be) the point (.), especially, particularly, (.) remember (.), (.) make no mistake,
    (.) mind you, (you) need to, (it s|is) best (to), (.) be (sure|certain),
    (@be) essential|key (.), (.) the (secret|trick|problem|answer|question is), (.) believe (me),
    (.) let me be clear, core (idea|value|principle), principle, (the) moral (of),
    (the) lesson (is|here), -vital (sign|organ), -essential (oil), -=must (be getting|have been)
  question: >-
    what do you think, can|could you guess, how can|may i help, guess what, do|did you know,
    question, (to|please|just|may|can) ask,
    (.) what (do|does|did|is|are|s|was|were|can|could|would|will|should|shall|kind|else|if|about|happens|makes),
    (.) how (do|does|did|is|are|s|was|can|could|would|will|should|about|often|old|come),
    (.) when (do|does|did|is|are|will|can|should|shall),
    (.) where (do|does|did|shall|should|would),
    (and|so|but|now|well) what|how|who (do|does|did|is|are|can|would|will|about|if),
    (.) do|did|are|have|would|will|can|could =you, (.) shall|should|can we,
    (.) shall|should|do|am i, (.) is|are there, (.) is|was it|that|this|anyone|someone|something,
    (.) does it|that|this|anyone, how and why, (.) who (is|are|s|would|will|did|wants),
    (.) which (one|do|would|way|of), (.) does|did|is|was|has|can|will he|she,
    (.) are|were|do|did|have they|we,
    (.) isn|aren|wasn|don|doesn|didn|wouldn t (it|that|you|there),
    (.) what (you|time|colour|color|size|day|sort|makes), (.) whose,
    (.) is|are|does|did (the|your|my), (.) anything|anyone else (.), (.) and =you (.),
    curious (about), (.) how did it go, (.) wouldn t it,
    (.) why (do|does|did|is|are|would|should|don|not), (.) may|can|could i, (.) right (.),
    (.) what (day|time|movie|would|for|happened),
    (.) when|where|why|who|how (is|are|was|were|do|does|did|can|could|shall|should|would|will),
    (.) how (many|much|long|far|soon|often),
    (.) do|does|did|can|could|would|will|may|shall|have|has|was|were =i|we|he|she|it|they|that|this|there,
    (.) =is|=are (*), (.) what|who|when|where|why|how|which|whose,
    (.) =is|=are|=was|=were|=am|=do|=does|=did|=can|=could|=will|=would|=shall|=should|=may|=have|=has (*),
    (and|so|but|then|well|oh|now) what|who|when|where|why|how|which, (.) any|anything (*),
    (.) what about, (.) how about, (.) and then (.), -(out of the) question, -(without) question,
    -(in) question (.)
  follow_me: [
    'follow (me|us)', 'come with me|us', come along, '(.) this way (.)',
    '(come|step|right|please) this way', '(.) this way (please)', 'let s|us go (.)',
    'let s|us move on', walk with me,
  ]
  hush: >-
    quietly, silently, (@very) quiet, hush, shh, shhh, sh, ssh (.), shush,
    (be|keep|stay|please) quiet, (.) quiet, (.) silence (.), silence (please|your),
    (keep your) voice|voices down, (on|to) silent, (speak|talk) quietly|softly, lower your voice,
    silent, (was|were|fell|very) quiet, shut up (.), keep it down, not a word|sound,
    without a word|sound, no one spoke, nobody spoke, said nothing, (in) silence,
    -(via|over|with|use|using) ssh, -(.) quiet (* *)
