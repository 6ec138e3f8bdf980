"""A voice bot's turn-taking, driven by a scripted recogniser. Run it with `python docs/tutorial/voice_loop.py`."""

from dialact import Tagger

# What a speech stack reports: the bot starts to speak, the caller is heard over it, or the caller pauses.
EVENTS = [
    ("bot", "Your order left our warehouse on Monday."),
    ("overlap", "mm-hm"),
    ("bot", "It should reach you by the end of the week."),
    ("overlap", "cancel the order"),
    ("bot", "What is your account number?"),
    ("pause", "my account number is"),
    ("pause", "my account number is four one seven two"),
]

call = Tagger("general", finished=True).live()
for event, text in EVENTS:
    if event == "bot":
        call.add(text, "bot")
        print(f"bot: {text}")
        continue
    heard = call.peek(text, "caller")
    if event == "overlap":
        action = "keep talking" if heard.act_group == "backchannel" else "stop talking"
    else:
        action = "reply" if heard.finished >= 0.5 else "keep listening"
    if action != "keep listening":
        call.add(text, "caller")
    print(f"  caller: {text} -> {action}")
call.end()
