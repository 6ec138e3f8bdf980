"""A hierarchical attention network (Yang et al., 2016): words make an utterance, and utterances make the window."""

from torch import Tensor, nn
from torch.nn import functional

from dialact.models.base import Output, WindowNetwork, Windows, masked_softmax
from dialact.models.layers import BothWays, ContextSettings, WordStates, marks, weighted_sum


class HAN(WindowNetwork):
    Config = ContextSettings

    kind = "words"

    def __init__(self, config: ContextSettings, features: int, classes: int) -> None:
        super().__init__()
        self.context = config.context
        self.words = WordStates("gru", config, features)
        size = self.words.size
        self.normalise = nn.LayerNorm(size)
        self.speaker = marks(2, size)
        self.utterances = BothWays("gru", size, config.units)
        # The last layer of each is the paper's context vector, u_w or u_s.
        self.word_score, self.utterance_score = (
            nn.Sequential(nn.Linear(size, size), nn.Tanh(), nn.Linear(size, 1, bias=False)) for _ in range(2)
        )
        self.classify = nn.Sequential(nn.LayerNorm(size), nn.Dropout(config.dropout), nn.Linear(size, classes))

    def read_words(self, words: Tensor) -> tuple[Tensor, Tensor]:
        """Each utterance's vector, and the weights of its words."""
        states, real = self.words(words)
        weights = masked_softmax(self.word_score(states).squeeze(-1), real)
        return weighted_sum(weights, states), weights

    def forward(self, windows: Windows) -> Output:
        said = functional.embedding(windows.rows, self.normalise(self.read_words(windows.vectors)[0]))
        states = self.utterances.over_window(said + self.speaker(windows.same_speaker.long()), windows.present)
        weights = masked_softmax(self.utterance_score(states).squeeze(-1), windows.present)
        return Output(self.classify(weighted_sum(weights, states)), weights)
