"""Tables of learner, resource and tag, and the evaluation of the models that are fitted on them."""
