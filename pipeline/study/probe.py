"""A model under another condition. It stands apart from the design, so that only its readers watch the text views."""

from dialact.dialogue.conditions import Condition
from pipeline.study.design import Name


class Probe(Condition):
    of: Name
