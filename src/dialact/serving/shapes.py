"""What callers send and get back, for checking requests and for the OpenAPI page."""

from typing import Any, TypeVar

from pydantic import BaseModel, ConfigDict, Field, ValidationError

from dialact.errors import DialactError

Shape = TypeVar("Shape", bound=BaseModel)

_TURNS: list[Any] = [
    {"speaker": "Ana", "text": "Is it expensive?", "id": "m1"},
    {"speaker": "Ben", "text": "No.", "id": "m2"},
]


class Options(BaseModel):
    model_config = ConfigDict(extra="forbid")

    segment: bool = Field(default=False, description="Split turns into utterances first.")
    language: str | None = Field(default=None, description="Such as de or German. By default, it is detected.")


class TagOptions(Options):
    top_k: int = Field(default=1, description="Above 1, each utterance has `runners_up`.")


class Turns(BaseModel):
    turns: list[Any] = Field(
        description="In spoken order. Each is an object with `text` and any of `speaker`, `conversation`, `start`, "
        "`end` and keys of your own; or a string; or a [speaker, text] pair."
    )


class TagRequest(TagOptions, Turns):
    model_config = ConfigDict(json_schema_extra={"examples": [{"turns": _TURNS}]})


class SummaryRequest(Options, Turns):
    model_config = ConfigDict(json_schema_extra={"examples": [{"turns": _TURNS}]})

    by: str | list[str] = Field(default="speaker", description="The keys to compare by.")
    groups: bool = Field(default=False, description="Count groups of acts, and not acts.")
    retag: bool = Field(default=False, description="Tag afresh turns that have the key `act`.")
    role: str | None = Field(default=None, description="The key that holds each speaker's role.")
    roles: dict[str, str] = Field(default={}, description='Speakers\' roles, such as {"Amara": "agent"}.')
    period: str | None = Field(default=None, description="The step of the trend, as for `dialact summary`.")
    time_zone: str | None = Field(default=None, description="A name such as Europe/Berlin.")


class Utterance(BaseModel):
    """It also has every other head of the model, the keys of its turn and, unless all is English, `language`."""

    model_config = ConfigDict(extra="allow")

    conversation: str | None
    speaker: str | None
    text: str
    act: str
    act_name: str
    act_group: str
    confidence: float | None
    index: int = Field(description="Its place in its conversation, from 0.")
    responds_to: int | None = Field(description="The index of the utterance that it responds to.")
    finished: float | None = Field(description="The probability that the speaker has completed it.")


class Tagged(BaseModel):
    utterances: list[Utterance]
    warnings: list[str]


class Findings(BaseModel):
    """A list of rows for each part, as `dialact summary --format json` gives them."""

    model_config = ConfigDict(extra="allow")

    warnings: list[str]


class Health(BaseModel):
    status: str
    version: str
    model: str
    heads: list[str]
    conversations: int = Field(description="How many are live now.")


class Refusal(BaseModel):
    error: str = Field(description="The cause and the remedy.")


def checked(shape: type[Shape], sent: object) -> Shape:
    if not isinstance(sent, dict):
        raise DialactError('The body is not an object. Send {"turns": [{"speaker": "Ana", "text": "Hello."}]}.')
    try:
        return shape.model_validate(sent)
    except ValidationError as error:
        faults = {str(fault["loc"][0])[:40] if fault["loc"] else "a key": fault["msg"] for fault in error.errors()[:5]}
        raise DialactError(
            "; ".join(f"{key}: {fault.lower()}" for key, fault in faults.items())
            + f". Give only {', '.join(shape.model_fields)} here, and keys of your own on each turn."
        ) from None
