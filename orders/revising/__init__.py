"""A sentence that speaks of one of the post's own orders, and changes it: "Shelve the Siberia attack"."""
