"""What a reader must know about a summary, and what the user can remedy in its input."""

from collections import Counter
from collections.abc import Iterator
from datetime import UTC

from dialact.dialogue.language import SHIPPED
from dialact.findings.analysis import Analysis, is_monologue
from dialact.findings.marks import Mark
from dialact.findings.wording import counted
from dialact.tagging.language_names import language_name, language_names
from dialact.transcripts.tables.headings import listed

_GIVE_GROUPS = "Give your labels groups in a --labels file"


def gaps(analysis: Analysis) -> Iterator[str]:
    utterances = [line.utterance for line in analysis.lines]
    # Once the model tags every row, to advise that would be no help.
    can_retag = not analysis.source.retag and any("act" in column.casefold() for column in analysis.columns)
    if unlabelled := sum(not utterance.act for utterance in utterances):
        yield f"rows with text but no act are not counted: {unlabelled:,}." + " --retag tags every row." * can_retag
    if ungrouped := sorted({u.act for u in utterances if u.act and not u.act_group}):
        yield (
            f"the acts {listed(ungrouped)} have no group, so count as neither questions nor answers. "
            f"{_GIVE_GROUPS}{', or use --retag' * can_retag}."
        )
    if analysis.cast.was_stated_in_vain:
        yield "the roles are not used, since they do not include both a customer and an agent or a bot."
    if analysis.given.marks and not analysis.marks:
        yield "none of the marks is about a finding in this talk."


def notes(analysis: Analysis) -> Iterator[tuple[str, str]]:
    """Each note, after the part that it is about."""
    yield "acts", _about_shares(analysis)
    yield from (("overview", note) for note in _about_languages(analysis))
    if not analysis.can_find_questions:
        yield "questions", f"Questions cannot be computed: no label is in the group question. {_GIVE_GROUPS}."
    yield from (("unanswered", note) for note in _about_outcomes(analysis))
    if not analysis.can_find_commitments:
        yield "commitments", "Commitments cannot be computed: no label is a commitment, or a request with a reply."
    yield from (("agents", note) for note in _about_roles(analysis))
    yield from (("over_time", note) for note in _about_dates(analysis))
    if marks := Counter(analysis.marks):
        yield "marks", f"The figures follow a reader's marks: {marks[Mark.RIGHT]:,} right, {marks[Mark.WRONG]:,} wrong."


def _about_shares(analysis: Analysis) -> str:
    sampled = sum(sum(review.in_sample) for review in analysis.source.reviews)
    if analysis.has_sample:
        return (
            "The corrected shares allow for the model's errors, from a random sample of "
            f"{counted(sampled, 'reviewed utterance')}. All other figures count the acts as they stand."
        )
    if sampled:
        return "The shares are the model's: correcting them needs a reviewed random sample in every input file."
    if analysis.source.has_model_acts:
        return (
            "The shares are the model's, and include its errors. To correct them, review a random sample in "
            "dialact's page for correcting."
        )
    return "The shares count the acts as the table gives them."


def _about_languages(analysis: Analysis) -> Iterator[str]:
    for language, count in sorted(analysis.source.left_out.items()):
        name = language_name(language or "")
        yield f"The figures leave out {counted(count, 'conversation')} in {name}, which the model does not cover."
    if others := sorted(filter(None, analysis.source.languages - {*SHIPPED})):
        yield (
            f"Outcomes and commitments in {language_names(others)} cannot be trusted: the model "
            "that finds them does not cover that language."
        )


def _about_outcomes(analysis: Analysis) -> Iterator[str]:
    if not analysis.can_find_outcomes:
        yield (
            "Outcomes, unanswered questions and delays cannot be computed: no label is in the group answer, "
            f"agreement, disagreement or statement. {_GIVE_GROUPS}."
        )
        return
    unknown = Counter(asked.line.utterance.conversation for asked in analysis.asked if asked.outcome is None)
    talks = zip(analysis.talks, analysis.cast.parties, strict=True)
    alone = [name for talk, its in talks if (name := talk[0].conversation) in unknown and is_monologue(its)]
    if alone:
        yield (
            f"Outcomes cannot be computed in {counted(len(alone), 'conversation')} with only one speaker, since "
            f"nobody was there to reply. That leaves out {counted(sum(map(unknown.pop, alone)), 'exchange')}."
        )


def _about_roles(analysis: Analysis) -> Iterator[str]:
    if not analysis.cast.has_roles:
        return
    if unknown := sum(asked.kind == "question" and asked.line.party.role is None for asked in analysis.asked):
        yield (
            f"The figures by agent leave out {counted(unknown, 'question')} from speakers whose role is not known. "
            "--role NAME=customer states one."
        )


def _about_dates(analysis: Analysis) -> Iterator[str]:
    if not analysis.days:
        return
    orders = (transcript.date_order for transcript in analysis.source.transcripts)
    if guess := next((order for order in orders if order and order.is_guess), None):
        taken, other = ("day", "month") if guess.day_first else ("month", "day")
        yield (
            f"Every date could have the day or the month first, and the {taken} was taken to be. "
            f"--dates {taken}-first confirms that, and --dates {other}-first changes it."
        )
    if undated := {line.utterance.conversation for line in analysis.lines if line.moment is None}:
        yield f"The figures over time leave out {counted(len(undated), 'conversation')} with no date."
    yield f"Time zone: {zone_name(analysis)}."


def zone_name(analysis: Analysis) -> str:
    dated = {line.utterance.conversation for line in analysis.lines if line.moment}
    transcripts = (each for each in analysis.source.transcripts if each.turns and each.turns[0].conversation in dated)
    are_zoned, zone = {each.has_time_zone for each in transcripts}, analysis.given.zone
    if True not in are_zoned:
        return "local time as written in the files, which name no zone" if zone is UTC else str(zone)
    return str(zone) if zone is not UTC or False not in are_zoned else "UTC, and as written where a file names no zone"
