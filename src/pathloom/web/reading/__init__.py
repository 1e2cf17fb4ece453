"""The library as a class sees it: searching, opening and marking resources."""
