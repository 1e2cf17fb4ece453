"""Whether a questionnaire's items measure what its scales say: reliability, factors and validity.

Every function takes `answers` (respondents, items), already reversed and NaN where missing, and the items' names.
Arrays in a result follow the order of those names.
"""
