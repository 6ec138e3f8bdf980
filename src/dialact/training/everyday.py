"""Short exchanges with everyday acts that SwDA barely has: apologies, thanks, offers, requests, greetings.

They are model-written and model-labelled. They are for training only, and are part of no score.
"""

import re
from typing import Any

import numpy as np

from dialact.dialogue import UNLABELLED, LabelledTalk, LabelSet, Talk
from dialact.dialogue.layers import Layer, as_sets

_PHRASES = {
    "thing": "the report|the invoice|your order|the form|the link|the slides|a receipt|the details|the file|a copy|"
    "the contract|the tickets|a new card|the address|the photos|the schedule|your booking|the notes",
    "when": "today|tomorrow|this afternoon|right away|by Friday|after lunch|tonight|next week|in a minute|now",
    "send": "send you|email you|bring you|get you|print|check|fix|update|prepare|look for|forward|take care of",
    "do": "call you back|look into it|take care of it|ask my manager|sort that out|let you know|check on that|"
    "pick you up|book a room|write that up|do it|handle that|find out|set that up|follow up with them",
    "help": "help you with that|carry that for you|give you a hand|drive you there|show you how|get you a coffee|"
    "send a replacement|give you a refund|book that for you|walk you through it|take a look|cover for you",
    "trouble": "the delay|the wait|the confusion|the mix-up|the trouble|the mistake|the noise|the inconvenience|"
    "the late reply|that|yesterday|the mess|the misunderstanding",
    "lapse": "I'm late|I missed your call|I forgot|I interrupted you|I kept you waiting|I got that wrong|"
    "we lost your order|I didn't reply sooner|it took so long",
    "favour": "your help|your time|your patience|waiting|letting me know|the update|coming|the quick reply|"
    "everything|the tip|explaining that|the information|checking|sorting it out|the ride|calling|joining us",
    "name": "Anna|Tom|Maria|David|Priya|Chen|Dr. Okafor|Mr. Lewis|Mrs. Park|everyone|doctor",
    "problem": "My order hasn't arrived.|I've been waiting for an hour.|You sent me the wrong size.|"
    "The link doesn't work.|I was charged twice.|I can't log in to my account.|The printer is broken again.|"
    "I never got the email.|My flight was cancelled.|I need to change my address.|We ran out of paper.",
    "news": "Your refund is on its way.|Here is <thing>.|I've updated <thing>.|The meeting starts at 9.30.|"
    "It costs $12.50.|Dr. Okafor has signed it.|It should arrive on Monday.|I put it on your desk.|"
    "Your password has been reset.|The office is on the second floor.",
    "apology": "I'm (|so |very |really |terribly )sorry.|Sorry.|Sorry (about|for) <trouble>.|"
    "(I'm|I am|We're) (|so |very |really )sorry (about|for) <trouble>.|(I'm sorry|Sorry|I'm so sorry) <lapse>.|"
    "(I|We) (|do |sincerely )apologi(z|s)e(| for <trouble>).|(My apologies|Apologies)(| for <trouble>).|"
    "(Please forgive me|Excuse me|My mistake|My bad|Oops, sorry|Sorry, that was my fault|Sorry, <name>).|"
    "Sorry to (bother you|interrupt|keep you waiting|hear that).|Please accept (my|our) apologies.",
    "thanks": "Thank you(| so much| very much|, <name>)(.|!)|Thanks(| a lot| so much| again|, <name>)(.|!)|"
    "(Thank you|Thanks)(| so much| very much) for <favour>(.|!)|(I|We) (|really )appreciate (it|that|your help).|"
    "(Many thanks|Much appreciated|I'm very grateful|Thanks a million).|(Great|Okay|Perfect|Oh), (thanks|thank you).",
    "offer": "(I'll|I will|We'll|We will) <send> <thing>(| <when>).|(I'll|I will|We'll) <do>(| <when>).|"
    "(I can|I could|We can) <help>(|, if you like| if you want).|Let me (<help>|<do>).|"
    "(I'd be happy|I'd be glad|I'm happy) to <help>.|I promise (to|I'll) <do>.",
    "request": "Please (send me|check|sign|read|confirm|cancel|open) <thing>(| <when>).|"
    "(Send me|Bring me|Take a look at|Don't forget|Show me) <thing>(|, please).|"
    "(Please hold the line|Please take a seat|Close the door, please|Try restarting it|Give me a call <when>).",
    "welcome": "You're (|very )welcome.|My pleasure.|Any time.|Happy to help.",
    "downplay": "No problem.|That's (all right|okay|fine).|No worries.|Don't worry about it.|It's okay.|Never mind.",
    "greeting": "(Hi|Hello|Hey|Good morning|Good afternoon|Good evening)(|, <name>)(.|!)|Hi there.|"
    "(Hi|Hello), how are you(| today| doing)?|Nice to meet you.",
    "farewell": "(Goodbye|Bye|Take care|See you <when>|Talk to you soon|Good night)(.|!)|"
    "Have a (good|great|nice) (day|evening|weekend)(.|!)",
    "question": "(Did you get|Do you have|Have you seen|Do you need) <thing>?|Is <thing> ready?|"
    "Is there anything else?|Does that work for you?|Are you free <when>?",
    "wh": "(Where is|Who has|When do you need) <thing>?|What is your (name|order number|address)?|"
    "How can I help(| you| you today)?|What time is it?",
    "yes": "Yes.|Yes, please.",
    "no": "No.",
}
_ACTS = {
    "problem": "sd",
    "news": "sd",
    "apology": "fa",
    "thanks": "ft",
    "offer": "oo_co_cc",
    "request": "ad",
    "welcome": 'fo_o_fw_"_by_bc',
    "downplay": "bd",
    "greeting": "fp",
    "farewell": "fc",
    "question": "qy",
    "wh": "qw",
    "yes": "ny",
    "no": "nn",
}
# A slash is a change of speaker.
_EXCHANGES = [
    "apology",
    "thanks",
    "offer",
    "apology / downplay",
    "apology news / downplay thanks",
    "problem / apology offer / thanks",
    "problem / offer / thanks / welcome",
    "news / thanks / welcome",
    "news news / thanks offer",
    "request / offer / thanks",
    "request / apology offer",
    "question / no apology offer",
    "question / yes thanks",
    "wh / news / thanks",
    "wh / problem / apology request",
    "greeting / greeting thanks",
    "greeting wh / greeting problem / apology",
    "offer / thanks farewell / farewell",
]
_OUTER_BAR = re.compile(r"\|(?![^(]*\))")


def with_everyday_exchange(run: LabelledTalk, labels: LabelSet, rng: np.random.Generator) -> LabelledTalk:
    """At one end of the run or the other, so that real utterances keep their real neighbours."""
    speakers, texts, codes = zip(*everyday_exchange(rng), strict=True)
    before = rng.random() >= 0.6

    def joined(real: Any, added: Any) -> Any:
        return np.concatenate([added, real] if before else [real, added])

    def unlabelled(layer: Layer) -> Layer:
        return np.full((len(texts), *layer.shape[1:]), UNLABELLED if layer.ndim == 1 else 0, layer.dtype)

    talk = Talk(
        np.zeros(len(run.talk) + len(texts), dtype=np.int64),
        joined(run.talk.speakers, np.array(speakers) ^ rng.integers(2)),
        joined(run.talk.texts, texts).tolist(),
    )
    acts = joined(as_sets(run.acts, len(labels)), as_sets(labels.encode(codes), len(labels)))
    return LabelledTalk(talk, acts, {name: joined(layer, unlabelled(layer)) for name, layer in run.others.items()})


def everyday_exchange(rng: np.random.Generator) -> list[tuple[int, str, str]]:
    """The speaker (0 or 1), text and SwDA class of each utterance."""
    turns = _pick(_EXCHANGES, rng).split("/")
    return [(number % 2, _say(kind, rng), _ACTS[kind]) for number, turn in enumerate(turns) for kind in turn.split()]


def _say(kind: str, rng: np.random.Generator) -> str:
    phrase = _pick(_OUTER_BAR.split(_PHRASES[kind]), rng)
    phrase = re.sub(r"\(([^()]*)\)", lambda choice: _pick(choice[1].split("|"), rng), phrase)
    return re.sub(r"<(\w+)>", lambda slot: _say(slot[1], rng), phrase)


def _pick(options: list[str], rng: np.random.Generator) -> str:
    return options[rng.integers(len(options))]
