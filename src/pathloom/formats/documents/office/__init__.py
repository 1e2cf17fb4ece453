"""Word and PowerPoint files: zips of XML parts, as ECMA-376 describes them."""
