"""`dialact models`."""

from typing import Annotated, Literal

import typer

from dialact.cli.outputs import opened
from dialact.outputs.writing import WRITERS, Format
from dialact.tagging.language_names import language_names


def models(
    format: Annotated[Literal["table", "csv", "jsonl"], typer.Option(help="How to print them.")] = "table",
) -> None:
    """List the models that come with dialact, with their talk, languages, acts and terms."""
    from dialact.bundle.manifest import read_manifest
    from dialact.bundle.named import MODELS, find_model

    default, rows = find_model(None), []
    for name, model in MODELS.items():
        manifest = read_manifest(model.folder)
        rows.append(
            {
                "model": name,
                "default": model.folder == default,
                "talk": model.talk,
                "acts": len(manifest.labels),
                "commercial_use": model.commercial_use,
                "terms": manifest.licence,
                "languages": " ".join(manifest.languages),
            }
        )
    with opened(None) as out:
        if format == "table":
            out.write("\n".join(map(_paragraph, rows)).encode())
        else:
            WRITERS[Format(format)](list(rows[0]), rows, out)


def _paragraph(row: dict[str, object]) -> str:
    import textwrap

    terms = textwrap.fill(str(row["terms"]), 100, initial_indent="  Terms: ", subsequent_indent=" " * 9)
    return (
        f"{row['model']}{' (the default)' if row['default'] else ''}\n"
        f"  Talk:  {row['talk']}\n"
        f"  In:    {language_names(str(row['languages']).split())}\n"
        f"  Acts:  {row['acts']}, listed by `dialact labels --model {row['model']}`\n{terms}\n"
    )
