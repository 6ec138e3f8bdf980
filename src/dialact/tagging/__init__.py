"""From turns to tagged utterances: the Tagger, live talk and segmenting."""
