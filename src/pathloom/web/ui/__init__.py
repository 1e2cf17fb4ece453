"""The base template, the stylesheet and the components that every page shares."""
