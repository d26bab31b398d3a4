# Words by which credits, headings and speakers' names are told from the story. All are optional.
# A book's credits are often in another language than its story, so the entries of all languages
# are used together. Each entry is a regular expression; a plain word or phrase is one too.

# --- Credits. Capitals make no difference here.

# Who made the book, as in "Illustrator: Ann Lee".
credit_roles:
  - 'auth?ors?|writers?|texts?|illustrat\w+|translat\w+|adapt\w+|publishers?|editors?'
  - 'design(?:er)?|photo\w*|artwork|narrat\w+|(?:original )?source|attribution'

# Other facts about the book, as in "Language: English".
credit_details:
  - 'language|(?:reading )?level|title|story|words|pictures|images?|art|cover|music|year'
  - 'date|published|isbn'

# The same for its licence.
licence_words: 'licen[cs]\w+|copyright'

# As in "Written by Ann Lee".
credit_verbs:
  - '(?:re)?written|(?:re)?told|illustrated|translated|adapted|edited|designed|published'
  - 'narrated|created|story|words|pictures'

# The words for "by" and "and" in such lines.
by: 'by'
and: 'and'

# Small words within the names of people and publishers.
name_particles: 'of|the'

# What shows a line to be a legal notice. ^ is the start of the line.
notices:
  - '^copyright (?:\(c\) ?|by .{1,60})?\d{4}'
  - '^(?:all|some) rights reserved'
  - '^(?:licen[sc]ed|released|published|available) (?:under|in(?:to)? the public domain)\b'
  - '^creative commons(?: attribution| licen[sc]e:|.{0,40}\d\.\d)'
  - '^this (?:\w+ )?(?:work|e?book|story|text)\b.{0,120}(?:licen[sc]e[ds]\b|public domain)'
  - '^this (?:\w+ )?(?:work|e?book|story|text)\b.{0,120}(?:made possible by|may be reproduced)'
  - '^you are free to (?:download|share|copy)'
  - '^no part of this (?:book|publication)'

# Headings above credits.
credit_headings:
  - 'credits?|attributions?|colophon|acknowledge?ments?'
  - 'about (?:the|this) (?:authors?|illustrators?|book|story)'

# How a subtitle that credits its makers begins.
subtitle_credits:
  - '(?:(?:closed )?caption(?:s|ed|ing)|subtitle[sd])(?: \w+){0,2} by\b'
  - 'sync(?:ed)?(?: (?:and|&) correct\w+)?(?: \w+){0,2} by\b'
  - '(?:translator|reviewer|transcriber): '

# --- Speakers and sounds in subtitles, transcripts and plays. Write these in lower case.

# In brackets, with a word or two at most, these describe a sound in any text.
sounds:
  - 'laughter|laughs|chuckles|applause|applauds|cheers|cheering|clapping|music|sighs|coughs'
  - 'inaudible|unintelligible|indistinct|crosstalk|silence|(?:audience|all) laughing|video'

# How the lines begin that a meeting's or a video's tool adds to its transcript.
transcript_notices:
  - 'transcript[*_ ]*$|transcribed by\b|transcription ended after\b'
  - '.{1,60} (?:started|stopped) transcription$'
  - 'this (?:editable )?transcript was (?:computer|auto\w*)[ -]generated\b'

# The units of a time that is written out beside its digits, as in "1 minute, 4 seconds".
time_units: 'hours?|minutes?|seconds?'

# Who may be named before a colon, as in "NARRATOR: Once upon a time".
speaker_roles:
  - 'narrat\w+|speaker|announcer|reporter|host|interviewer|audience|crowd|voice'
  - '(?:wo)?man|boy|girl|child|children|teacher|all|both|mrs?|ms|dr'

# What people say before a colon, as in "Listen: it is raining". Nobody is called by these.
said_before_colon:
  - 'listen|look|remember|watch|wait|stop|note|warning|attention|moral|question|answer'
  - 'first|second|third|next|then|now|so|and|but|finally|example|tip|rule|step|chapter|part'
  - 'lesson|yes|no|ok|okay|said|says|asked|dear|this|is|was'

# If a file has "the fox" in it, "Fox:" is taken for a speaker.
definite_articles: 'the'

# --- Lines and headings.

# What may stand before a page's number.
page_words: 'page|p\.'

# Besides "and", the words before which a hyphen stays open, as in "two- or three-legged".
after_open_hyphen: 'or|to'

# No line of verse or of a list ends in one of these, so such a line was only wrapped.
never_last_in_verse: 'Mrs?\.?|Ms\.?|Dr\.?|[Tt]he|[Aa]n?|of|and|to|said|his|their|my'

# With a capital in mid-sentence, these begin a line of verse. Write them in lower case.
never_a_name:
  - 'the|an?|and|but|or|so|if|in|on|at|to|of|for|with|up|like|how|when|where|what|that'
  - 'then|all|he|she|it|we|you|they|his|her|its|my|our|your|their|is|was'

# Words that stay in lower case in a heading.
minor_title_words: 'an?|the|and|or|of|in|on|at|to|for|by|with|from|his|her|who'

# A paragraph that ends in one of these was cut short, as by a picture.
never_last_in_paragraph: 'Mr?s?\.|Dr\.|the|an?|of|and|said'

# A line in capitals that begins so is a heading, even with a full stop. Write these in capitals.
heading_starts: 'THE|AN?|CHAPTER|PART|BOOK'

# How the line under a title that names the author begins.
bylines: '(?:(?:re)?told |written |illustrated )?by'
