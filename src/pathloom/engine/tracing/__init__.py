"""Knowledge tracing: models that predict whether a learner will get a task right."""
