"""Who each speaker is: a name, and a role such as customer or agent."""

import re
from collections import Counter
from collections.abc import Callable, Mapping, Sequence
from enum import StrEnum
from functools import lru_cache
from typing import NamedTuple

from dialact.errors import DialactError
from dialact.tagging.utterance import Utterance
from dialact.transcripts.tables.cells import cell_text, without_fraction
from dialact.transcripts.tables.headings import heading_key, listed


class Role(StrEnum):
    CUSTOMER = "customer"
    AGENT = "agent"
    BOT = "bot"
    OTHER = "other"  # on neither side, as a program's notices are


class Party(NamedTuple):
    name: str
    role: Role | None = None

    @property
    def serves(self) -> bool:
        return self.role in (Role.AGENT, Role.BOT)


class Stated(NamedTuple):
    """What the user has said: the column that holds the roles, and the role of any speaker or value in it."""

    column: str | None = None
    roles: Mapping[str, str] = {}


# The first that fits is taken, so "Customer Support" is an agent and "Support Bot" a bot.
_WORDS = {
    Role.BOT: r"(?!(?:tal|ab|ca|cha)bot)\w*bot|virtual|automated|automation|autoresponder|ivr|(?:chat)?gpt"
    r"|ボット|チャットボット|机器人|機器人|智能客服|rob[oô]|virtuel(?:le|ler)?|virtuale|virtueel",
    Role.AGENT: r"agente?|support|service|care|helpdesk|staff|rep|representative|csr|operator|advis[eo]r|assistant"
    r"|admin|supervisor|specialist|teammate|employee|seller|wizard|doctor|clinician|nurse|outbound|outgoing|agentin"
    r"|berater(?:in)?|mitarbeiter(?:in)?|kundenservice|conseill(?:er|ère)|asesora?|operador|operatore|atendente"
    r"|kundendienst|kundenberater(?:in)?|sachbearbeiter(?:in)?|op[ée]rat(?:eur|rice)|operadora|consulente|adviseur"
    r"|ass?istente?|soporte|suporte|klantenservice|medewerk(?:st)?er|オペレーター?|担当者?|店員|サポート|スタッフ"
    r"|(?:人工|在线)?客服(?:人员)?|坐席|座席",
    Role.CUSTOMER: r"customer|cust|cliente?|caller|visitor|guest|(?:end)?user|contact|lead|requester|consumer|buyer"
    r"|patient|inbound|incoming|kund(?:e|in)|usu[aá]ri[oa]|utente|klant|anrufer(?:in)?|(?:be)?nutzer(?:in)?"
    r"|utilisat(?:eur|rice)|gebruiker|pa[cz]iente|patient(?:e|in)|patiënt|お?客(?:様|さま|さん)?|顧客|ユーザー?|客[户戶]|顾客|用[户戶]|访客",
    Role.OTHER: r"system|notice|event|sistema|système|systeem|システム|系统",
}
_ROLE_WORDS = {role: re.compile(words) for role, words in _WORDS.items()}
# Within a longer name these say nothing: "Tech Lead", "User Interface", "Jo (Guest)".
_WEAK_WORDS = re.compile(
    r"user|guest|contact|lead|buyer|consumer|care|service|staff|rep|admin|assistant|specialist|supervisor|employee"
    r"|seller|wizard|virtual|automation|system|event|notice|inbound|outbound"
    r"|sistema|système|systeem|virtuel(?:le|ler)?|virtuale|virtueel|ass?istente?"
)
# A role may be written up against a name, as in 客服小王.
_WORD = re.compile(r"客服(?!人员)|オペレーター?|担当者?|[A-Z]{2,}(?![a-z])|[^\W\d_][^\W\d_A-Z]*")
_ROLE_HEADING = re.compile(
    r".*(?:role|rolle|rol|ruolo|rôle|type|side|party|direction|purpose)|from|who|source|speaker"
    r"|papel|funci[oó]n|役割|角色"
)
# The role of a row that has "true" in a column of this name, and of one that has "false".
_FLAGS = {
    **dict.fromkeys(("isagent", "fromagent", "isstaff", "isoperator", "outbound"), (Role.AGENT, Role.CUSTOMER)),
    **dict.fromkeys(("iscustomer", "fromcustomer", "isvisitor", "inbound"), (Role.CUSTOMER, Role.AGENT)),
    **dict.fromkeys(("isbot", "frombot", "isautomated"), (Role.BOT, None)),
}
_TRUTH = {"true": 0, "yes": 0, "1": 0, "false": 1, "no": 1, "0": 1}
_OWN_NAME = re.compile(r"(?:speaker|sender|author|participant|display|user|from|full)?name|author|sender")
_NAME_OF = {
    Role.AGENT: re.compile(
        r"(?:assigned|support)?(?:agente?|assignee|operator|advis[eo]r|rep|representative|csr|staff|employee|handler"
        r"|handledby|assignedto|berater|mitarbeiter)(?:name|id|email)?"
    ),
    Role.CUSTOMER: re.compile(r"(?:customer|client|visitor|requester|caller)(?:name|id|email)?"),
}
# Among more speakers than this, one known role says nothing of the others.
_MOST_INFERRED = 4


def cell(utterance: Utterance, column: str) -> str:
    value = utterance.extra.get(column)
    # Every row's cells are read several times over, and plain text needs no conversion.
    return (value if isinstance(value, str) and value.isascii() else cell_text(without_fraction(value))).strip()


@lru_cache(maxsize=4096)
def role_in(text: str) -> Role | None:
    words = ["bot" if word == "AI" or text == "ai" else word.casefold() for word in _WORD.findall(text)]
    return next((role for role, pattern in _ROLE_WORDS.items() if any(map(pattern.fullmatch, words))), None)


@lru_cache(maxsize=4096)
def _role_of_name(name: str) -> Role | None:
    words = _WORD.findall(name)
    is_sure = all(map(role_in, words)) or any(role_in(w) and not _WEAK_WORDS.fullmatch(w.casefold()) for w in words)
    return role_in(name) if is_sure else None


@lru_cache(maxsize=4096)
def _is_only_a_role(name: str) -> bool:
    words = _WORD.findall(name)
    return bool(words) and all(map(role_in, words)) and not any(map(str.isdigit, name))


class Cast:
    """`parties` has one for each utterance of each conversation. Roles are given only where both sides are found."""

    def __init__(self, talks: Sequence[Sequence[Utterance]], columns: Sequence[str], stated: Stated) -> None:
        self._is_stated = bool(stated.column or stated.roles)
        self._stated = {name.strip().casefold(): _role_called(role) for name, role in stated.roles.items()}
        self._flags = {column: _FLAGS[heading_key(column)] for column in columns if heading_key(column) in _FLAGS}
        self._role_columns = [_column_called(stated.column, columns)] if stated.column else self._found(talks, columns)
        self._own_names = [column for column in _matching(columns, _OWN_NAME) if _varies_within(talks, column)]
        self._names_of = {role: _matching(columns, pattern) for role, pattern in _NAME_OF.items()}

        self.parties = [self._as_written(talk) for talk in talks]
        self._check_names(talks)
        self._infer()
        counts = Counter(party.role for parties in self.parties for party in parties)
        has_sides = counts[Role.CUSTOMER] > 0 and counts[Role.AGENT] + counts[Role.BOT] > 0
        self.has_roles = has_sides and (self._is_stated or counts[None] < counts.total() / 2)
        if not self.has_roles:
            self.parties = [[Party(utterance.speaker or "") for utterance in talk] for talk in talks]
        self.was_stated_in_vain = self._is_stated and not self.has_roles

    @property
    def columns(self) -> list[str]:
        """Those that say no more than the parties do."""
        return [*self._role_columns, *self._flags, *self._own_names, *self._names_of[Role.AGENT]] * self.has_roles

    def assigned(self, utterance: Utterance) -> str:
        """The agent that a column names for this row, whoever speaks in it."""
        return _first_cell(utterance, self._names_of[Role.AGENT])

    def _found(self, talks: Sequence[Sequence[Utterance]], columns: Sequence[str]) -> list[str]:
        """A column that is the same all through each conversation, as a call's direction is, is not about speakers."""

        def holds_roles(column: str) -> bool:
            roles = [{self._role_of(value) for value in {cell(u, column) for u in talk} - {""}} for talk in talks]
            return any(len(its) > 1 and bool(its - {None, Role.OTHER}) for its in roles)

        named = sorted(_matching(columns, _ROLE_HEADING), key=lambda column: "role" not in heading_key(column))
        return list(filter(holds_roles, named))

    def _role_of(self, word: str) -> Role | None:
        return self._stated.get(word.casefold()) or role_in(word)

    def _as_written(self, talk: Sequence[Utterance]) -> list[Party]:
        named = {
            role: [_first_cell(utterance, columns) for utterance in talk] for role, columns in self._names_of.items()
        }
        # A name that is written once, at the top or the foot, holds for the rows around it.
        current = {role: next(filter(None, names), "") for role, names in named.items()}
        parties = []
        for position, utterance in enumerate(talk):
            current = {role: names[position] or current[role] for role, names in named.items()}
            parties.append(self._party(utterance, current))
        return parties

    def _party(self, utterance: Utterance, named: Mapping[Role, str]) -> Party:
        speaker = utterance.speaker or ""
        role = self._stated.get(speaker.casefold()) or self._role_in_columns(utterance)
        role = role or next((role for role, name in named.items() if name and name == speaker), None)
        role = role or _role_of_name(speaker)
        name = speaker
        if role and (not speaker or _is_only_a_role(speaker)):
            name = _first_cell(utterance, self._own_names) or named.get(role) or speaker or role.value
        if role is Role.AGENT and _role_of_name(name) is Role.BOT and speaker.casefold() not in self._stated:
            role = Role.BOT
        return Party(name, self._stated.get(name.casefold()) or role)

    def _role_in_columns(self, utterance: Utterance) -> Role | None:
        flags = ((roles, _TRUTH.get(cell(utterance, column).casefold())) for column, roles in self._flags.items())
        found = [roles[truth] for roles, truth in flags if truth is not None]
        found = [*(self._role_of(cell(utterance, column)) for column in self._role_columns), *found]
        return Role.BOT if Role.BOT in found else next(filter(None, found), None)

    def _check_names(self, talks: Sequence[Sequence[Utterance]]) -> None:
        if not self._stated:
            return
        names = dict.fromkeys(party.name for parties in self.parties for party in parties)
        names |= dict.fromkeys(utterance.speaker or "" for talk in talks for utterance in talk)
        names |= dict.fromkeys(cell(u, column) for column in self._role_columns for talk in talks for u in talk)
        if unknown := self._stated.keys() - {name.casefold() for name in names}:
            raise DialactError(
                f"A role is given for {min(unknown)!r}, and no speaker is called that. "
                f"The speakers are {listed(list(filter(None, names)))}."
            )

    def _infer(self) -> None:
        """Those who talk with a customer are agents, and the other way round. An agent is one in every conversation."""
        if not any(party.serves for parties in self.parties for party in parties):
            # With nobody else to answer the user, "system" is the machine that does.
            self._recast(lambda parties: {p: Role.BOT for p in parties if p.name.casefold() == "system"})
        seen_in = Counter(name for parties in self.parties for name in {party.name for party in parties})
        for _ in range(2):
            self._spread_agents()
            self._recast(lambda parties: self._other_side(parties, seen_in))

    def _spread_agents(self) -> None:
        agents = {party.name for parties in self.parties for party in parties if party.role is Role.AGENT}
        self._recast(lambda parties: {Party(party.name): Role.AGENT for party in parties if party.name in agents})

    def _recast(self, roles_for: Callable[[list[Party]], Mapping[Party, Role]]) -> None:
        for parties in self.parties:
            if roles := roles_for(list(dict.fromkeys(parties))):
                parties[:] = [Party(party.name, roles.get(party, party.role)) for party in parties]

    def _other_side(self, parties: Sequence[Party], seen_in: Mapping[str, int]) -> dict[Party, Role]:
        known = {party.role for party in parties}
        unknown = sorted((p for p in parties if p.name and not p.role), key=lambda party: seen_in[party.name])
        if not unknown or (len(unknown) > _MOST_INFERRED and not self._is_stated):
            return {}
        if Role.CUSTOMER in known:
            return dict.fromkeys(unknown, Role.AGENT)
        if Role.AGENT in known and self._is_stated:
            return dict.fromkeys(unknown, Role.CUSTOMER)
        # Agents come back in conversation after conversation, and a customer seldom does.
        rarest, *others = unknown
        if known & {Role.AGENT, Role.BOT} and all(seen_in[p.name] > 2 * seen_in[rarest.name] for p in others):
            return dict.fromkeys(others, Role.AGENT) | {rarest: Role.CUSTOMER}
        return dict.fromkeys(unknown, Role.CUSTOMER) if Role.AGENT in known else {}


def _role_called(word: str) -> Role:
    if (role := Role.OTHER if word.strip().casefold() == Role.OTHER else role_in(word)) is None:
        raise DialactError(f"{word!r} is not a role. Choose one of {', '.join(Role)}.")
    return role


def _column_called(name: str, columns: Sequence[str]) -> str:
    for column in columns:
        if heading_key(column) == heading_key(name):
            return column
    others = f"The other columns are {listed(columns)}" if columns else "There is no other column"
    raise DialactError(f"There is no column {name!r} for the role, beside the speaker and the text. {others}.")


def _matching(columns: Sequence[str], heading: re.Pattern[str]) -> list[str]:
    """Names come before ids."""
    found = (column for column in columns if heading.fullmatch(heading_key(column)))
    return sorted(found, key=lambda column: heading_key(column).endswith(("id", "email")))


def _varies_within(talks: Sequence[Sequence[Utterance]], column: str) -> bool:
    return any(len({cell(utterance, column) for utterance in talk}) > 1 for talk in talks)


def _first_cell(utterance: Utterance, columns: Sequence[str]) -> str:
    return next(filter(None, (cell(utterance, column) for column in columns)), "")
