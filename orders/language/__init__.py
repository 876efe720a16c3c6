"""From words to tokens: what the reader knows of English, and the patterns in which that is written."""
