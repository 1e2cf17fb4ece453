"""Who used which resource under which tag, as a sparse tensor: its models, the penalty and their evaluation."""
