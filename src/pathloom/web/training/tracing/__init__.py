"""The prediction job of knowledge tracing: will she get this task right?"""
