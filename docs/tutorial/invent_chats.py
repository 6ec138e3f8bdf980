"""Writes the tutorial's 120 chats of a bicycle shop's help desk. The lines are model-written, and a seed mixes them."""

import csv
import random
import sys
from collections.abc import Iterator
from datetime import datetime, timedelta
from pathlib import Path

CHATS = 120
# Each agent's team, how often they leave a question unanswered, and their usual seconds to reply.
AGENTS = {
    "Amara": ("days", 0.05, 20),
    "Bruno": ("days", 0.15, 35),
    "Chen": ("days", 0.10, 25),
    "Dagny": ("evenings", 0.55, 70),
    "Emeka": ("evenings", 0.25, 45),
}
HELLOS = ["Hi there", "Hello", "Good afternoon", "hey"]
WELCOMES = ["Hello, welcome to Spoke & Chain.", "Hi, thanks for getting in touch."]
OPENERS = ["How can I help?", "What can I do for you today?"]
# The trouble, what the customer asks for, and the agent's promise.
CASES = [
    ("My order still hasn't arrived.", "Please chase the courier.", "I'll ring the courier this afternoon."),
    ("The helmet came with a cracked visor.", "Can you send me a new one?", "I'll post a replacement today."),
    ("I was charged twice for one saddle.", "I need the second payment back.", "I'll refund it straight away."),
    ("the gears have been slipping since the service", "could you book it in again", "I'll put you down for Friday."),
    ("These gloves are a size too small.", "I'd like to swap them.", "I will email you a returns label."),
    ("I've moved house since I ordered.", "Please change the delivery address.", "I'm updating it now."),
    ("The battery dies after ten miles.", "Could someone take a look at it?", "I'll have a mechanic call you."),
]
REFUSALS = ["I'm afraid I can't do that.", "That isn't something we can arrange."]
QUESTIONS = [
    ("How long does a refund take?", "A refund takes three to five working days."),
    ("When does the workshop close?", "The workshop closes at six."),
    ("how much is next day delivery", "Next day delivery is seven pounds."),
    ("Where is your nearest shop?", "Our nearest shop is on Canal Street."),
    ("What does the warranty cover?", "It covers the frame and the motor for two years."),
    ("Do you price match?", "Yes, we do."),
    ("Is there a charge for returns?", "No, returns are free."),
    ("are you open on sundays", "Not during the winter."),
    ("Will I get a tracking number?", "Yes, by email."),
]
UNSURE = ["I really couldn't say.", "I don't know, to be honest.", "I'm not sure about that."]
TALKING_PAST = ["Our spring sale starts next week.", "There is a short survey after this chat."]
STALLS = ["One moment.", "Let me check.", "Bear with me."]
ORDER_QUESTIONS = ["What is your order number?", "Which order was it?"]
RECEIPTS = ["ok", "I see.", "Got it."]
THANKS = ["Thank you.", "thanks a lot", "Thanks for your help."]
GOODBYES = ["Goodbye.", "Bye for now."]

Line = tuple[str, str, str]  # speaker, the right act, text


def chat(rng: random.Random, evades: float) -> Iterator[Line]:
    trouble, request, promise = rng.choice(CASES)
    yield "customer", "greeting", rng.choice(HELLOS)
    yield "agent", "greeting", rng.choice(WELCOMES)
    yield "agent", "open_question", rng.choice(OPENERS)
    yield "customer", "statement", trouble
    yield "agent", "open_question", rng.choice(ORDER_QUESTIONS)
    yield "customer", "statement", f"It's {rng.randrange(10_000, 100_000)}."
    yield "customer", "request", request
    if rng.random() < 0.4:
        yield "agent", "stall", rng.choice(STALLS)
    yield ("agent", "disagreement", rng.choice(REFUSALS)) if rng.random() < 0.15 else ("agent", "commitment", promise)
    for question, answer in rng.sample(QUESTIONS, rng.randint(1, 3)):
        is_open = question.lower().startswith(("how", "wh"))
        yield "customer", "open_question" if is_open else "yes_no_question", question
        if rng.random() > evades:
            yield "agent", "statement" if is_open else "yes_answer" if answer[0] == "Y" else "no_answer", answer
            yield "customer", "acknowledgement", rng.choice(RECEIPTS)
        elif rng.random() < 0.5:
            yield "agent", "unsure", rng.choice(UNSURE)
        elif rng.random() < 0.5:
            yield "agent", "statement", rng.choice(TALKING_PAST)
        else:
            break
    else:
        yield "customer", "thanks", rng.choice(THANKS)
    yield "agent", "goodbye", rng.choice(GOODBYES)


def write_chats(folder: Path) -> dict[str, str]:
    """Returns the right act of each text."""
    rng, acts = random.Random(0), {}
    folder.mkdir()
    for number in range(CHATS):
        agent = rng.choice(list(AGENTS))
        team, evades, seconds = AGENTS[agent]
        time = datetime(2026, 3, 2, 10 if team == "days" else 18) + timedelta(days=number * 56 // CHATS)
        with (folder / f"chat-{number + 1:03}.csv").open("w", newline="", encoding="utf-8") as file:
            writer = csv.writer(file)
            writer.writerow(["timestamp", "agent", "team", "speaker", "text"])
            # The desk gets better as the weeks go by.
            for speaker, act, text in chat(rng, evades * (1.5 - number / CHATS)):
                time += timedelta(seconds=rng.randint(5, 2 * (seconds if speaker == "agent" else 20)))
                writer.writerow([time, agent, team, speaker, text])
                acts[text] = act
    return acts


if __name__ == "__main__":
    write_chats(Path(sys.argv[1]))
