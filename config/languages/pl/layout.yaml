# Model-written. ../en/layout.yaml explains the keys.
credit_roles: 'tłumaczenie'
