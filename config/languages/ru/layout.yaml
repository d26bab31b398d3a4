# Model-written. ../en/layout.yaml explains the keys.
credit_roles: 'автор\w*|перевод\w*|иллюстрации|художник'
