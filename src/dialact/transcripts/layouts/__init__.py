"""How text sets out its turns: one pattern of stamp, speaker and speech, decided once for a file."""
