"""The routes that games call, and the pages of their teacher."""
