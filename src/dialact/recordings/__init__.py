"""From a recording to a transcript. Only `transcriber` can be imported without the extra `audio`."""
