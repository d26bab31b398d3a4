# Model-written. ../en/layout.yaml explains the keys.
credit_roles: 'författare|översätt\w+'
credit_details: 'språk'
credit_verbs: 'skriven|illustrerad|översatt'
by: 'av'
and: 'och'
