"""The pages of the library, the editor, the balance report and the mapping."""
