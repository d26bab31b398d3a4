# What tells a word's senses apart. Every key is optional, and words are in their dictionary form.

# An entry's @name stands for any word of that class. `det` and `adjective` also show where a noun
# phrase is, and only a listed adjective has a comparative without "than".
classes:
  det: a an the this that these those his her its their my your our some any each every another
  own: his her its their my your our
  subject: i you he she it we they
  object: me you him her it us them
  self: myself yourself himself herself itself ourselves themselves
  be: be is are was were am s re m
  feel: be is are was were am s re m feel get become seem look grow
  very: so very too really quite rather extremely terribly how
  number: two three four five six seven eight nine ten eleven twelve twenty hundred thousand million
  body: head nose ear tooth beak bill tail chin finger
  animal: bird mouse fish frog cat dog puppy kitten rabbit ant bug insect chick hen monkey goat pig creature
  move:
    go run walk climb fly jump leap hop swim crawl creep float roll slide drive ride march rush dash
    hurry move travel sail dive bounce drift race wander tumble slither gallop
  # What is given or taken only in a manner of speaking: "gave a shout", "took a rest".
  deed:
    cry shout sigh laugh jump leap scream yawn roar wave bow nod shrug hug kiss smile look push pull
    kick whack blow shock fright rest step breath bath shower walk stroll nap bite sip try call turn
    fancy liking break seat stand while minute moment hour picture photo shake stir squeeze feast hand
  feeling:
    sad happy angry afraid tired surprised pleased worried scared confused excited bored hungry upset
    sick ill proud nervous unhappy frightened puzzled sleepy
  adjective:
    big small little large huge tiny tall short long thin thick fat round flat wide narrow deep high low
    heavy light fast quick slow hot cold warm cool wet dry dark bright shiny loud quiet soft smooth
    strong weak old young new good bad great fine nice pretty beautiful lovely ugly strange odd funny
    silly wise clever smart brave fierce wild gentle kind friendly happy sad angry hungry thirsty sleepy
    lazy proud shy scary dirty clean smelly tasty sweet juicy delicious rich poor sick calm near far
    red orange yellow green blue purple pink brown black white grey gray golden wooden busy noisy
    windy sunny cloudy rainy empty steep sticky fluffy lonely grumpy naughty mighty terrible amazing
    sudden other first second last next same whole own real main important serious difficult hard easy

# Besides `det`, these show that a noun follows.
noun_markers: of with for from in on at by into onto under about like no many several two three four five mr mrs

# These show that the word before them, at the start of a clause, is a noun: "Bear said".
after_a_subject: is was are were has had said says asked asks s went came did could can
conjunctions: and but so then when while because

# These may be a subject or an object too, so they do not show that an inflected word is a noun.
weak_determiners: this that these those her some each another like

# These come between a subject and its verb.
before_a_verb: to will would can could must should may might not and or who that all then also just t ll

# These lead on to an object, or to what a thing is made of.
before_an_object: of up down out no more much

# These begin a phrase of time, which is no object: "ran every day".
adverbials: every each that this next last all one

# A noun before one of these only says what kind it is, and cues nothing: "bubble wrap".
compound_heads:
  cheese syrup salad bag box exit studio wrap bottle shoe boot sock sandal system program programme school season station shop store centre
  center company industry market service flavour flavor juice oil sauce powder soup paper level rate
  price pressure quality supply source type style method technique problem issue area zone room hall
  club team league class lesson course book story movie film video game show song app website page
  card ticket fee bill tax policy law rule habit industry expert specialist keeper owner worker seller
  dung poo droppings food meat skin cage coop litter spray cream gel mix mixture machine maker cooker
  rack tray holder cleaner trip tour party festival day week month year time pattern shape size colour
  color species population community network project plan report test study research science

# The labels that mime something physical. A word of theirs is a figure of speech when its subject
# or object is abstract: "time flies", "broke a promise", "a wave of fear".
literal_labels:
  open close push pull lift carry put throw catch grab pick hold shake squeeze break cut chop hammer
  hit pour stir dig sweep wash wipe paint tie touch stroke run walk sneak march crawl jump climb swim
  fly fall trip spin roll slide swing sit stretch drive ride give take come eat drink dress blow water
  rain storm cloud fire explode melt float sink shine dark mountain crash attract below through across
  around inside heavy hot cold fat thin flat tall strong flee tree hide long bell
  hug near between splash delicious build plant press twist flip scratch sew bathe follow road wall smoke pick_up

abstract_nouns:
  time day week month year hour minute moment morning evening summer winter spring autumn season life
  death age turn chance opportunity luck fate idea thought mind memory attention interest notice sense
  hope fear fright terror panic anger rage joy sorrow grief love shame doubt courage patience pride
  silence peace war trouble problem question answer issue matter point reason cause effect result fact
  truth lie promise rule law right record news word story speech talk lesson advice permission order
  warning decision choice opinion view argument conclusion agreement deal meeting party election event
  ceremony conference campaign business company shop store project program programme experiment test
  study research system process policy plan strategy economy market tax price cost rate budget debt
  job career role part place position responsibility blame credit care control charge power effort
  risk advantage action measure approach example relationship trust support confidence awareness
  habit tradition culture society government nation community future history success failure progress
  change difference value quality level standard limit information knowledge data evidence experience
  education freedom justice feeling emotion mood spirit imagination name number class course
  commentary angle perspective errand account condition situation circumstance crisis challenge barrier cycle way connection access

# Phrases in which no word has its own sense, written as entries are.
idioms:
  - piece of cake
  - hip hop
  - jump start
  - on the rocks
  - nest egg
  - eat your heart out
  - give|lend @object a hand
  - roast|fried|grilled duck|chicken|fish|lamb|turkey
  - pork|lamb chop
  - onion ring
  - baby shower
  - eye shadow
  - wear and tear
  - crack of dawn
  - hard and fast
  - far fetched
  - cram school
  - night mare
  - running commentary|joke|total|mate
  - punch line
  - come to mind
  - give rise|way|birth
  - in the first place
  - on top of that
  - out of the blue|question
  - break down and
  - bits and pieces
  - head over heels
  - pain in the neck
  - (a) matter of
  - make a living
  - hang out
  - chill out
  - rock and roll
  - big mouth
  - sweet tooth
  - green thumb
  - early bird
  - dark horse
  - black sheep
  - wild goose chase
  - when pigs fly
  - cry wolf
  - crocodile tears
  - fish out of water
  - tip of the iceberg
  - once and for all
  - food for thought
  - train of thought
  - chomp at the bit
  - shot in the dark
  - play it by ear
  - all ears
  - cost an arm and a leg
  - bite the bullet
  - cut to the chase
  - get the hang|ball
  - miss the boat
  - in the same boat
  - jump the gun
  - down to earth
  - on thin ice
  - sit on the fence
  - throw in the towel
  - face the music
  - break the news
  - call it a day
  - (a) far cry
  - break the ice
  - break a leg
  - rain cats and dogs
  - under the weather
  - over the moon
  - once in a blue moon
  - spill the beans
  - hit the road|sack|books|roof
  - kick the bucket
  - let the cat out
  - hold your horses
  - elephant in the room
  - in hot water
  - cold feet|shoulder
  - on the same page
  - ring a bell
  - by the book
  - on the fly
  - on the ball
  - guinea pig
  - rat race
  - by|in the way
  - as well
  - as long|far|soon as
  - after|at|above all (.)
  - turn out
  - end|show up (with|in|being|at)
  - see|look|watch to it
  - (.) you know (.)
  - (.) i mean (.)
  - lend a hand
  - keep an eye
  - bear in mind
  - no wonder
  - rain check
  - ring master
  - baking powder|soda
  - fire engine|station|brigade|department
  - water bottle|tank|pot
  - bus|train stop|station
  - high|primary|middle school
  - white house
  - touch|mix|break ups
  - open up (on|about)
  - take @object seriously
  - come to (the|a conclusion)

# Regular expressions for the shapes of phrase that cue a label, whatever their words. The gesture
# lands on the first group, unless one of the phrase's words has a cue of its own.
patterns:
  # "flour, brown sugar, milk and eggs"
  each: ['\b([^\W\d_]{3,30}), (?:(?:\w+ )?\w+, ){0,8}\w+,? (?:and|or) \w+']
  # "from Rome to Paris"
  across: ['\b([Ff]rom) (?:the )?(?!time|now|then)\w+ to (?:the )?\w+']
  # the word "hobo"
  quote: ['(?<=[a-z] )"([a-z]{3,30})(?: [a-z]+)?"']
  time: ['\b(\d{1,2}):\s?\d\d\b']
  two: ['(?<![\w.,:/$-])(2) [a-z]{3}']
  three: ['(?<![\w.,:/$-])(3) [a-z]{3}']
