# Model-written. ../en/layout.yaml explains the keys.
credit_roles: '作者|插图|翻译'
