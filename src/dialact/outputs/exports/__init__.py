"""Results in other tools' formats. All but ConvoKit's describe one recording, so hold one conversation."""
