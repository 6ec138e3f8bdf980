#!/usr/bin/env bash
# Installs dialact outside the checkout and uses it: from a git URL with the newest dependencies, and from a wheel with
# the lowest that pyproject.toml allows. It fetches them, so it is not one of the tests that pytest runs.
set -euo pipefail
checkout=$(cd "$(dirname "$0")/.." && pwd)
python=$checkout/.venv/bin/python
uv() { "$checkout/.venv/bin/uv" --quiet "$@"; }
fail() { echo "$1" >&2; exit 1; }
scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT
cd "$scratch"
unset PYTHONPATH

tag_the_samples() {
  if uv pip freeze --python "$1" | grep -iE '^(torch|snakemake|dvc|mlflow|pandas)=='; then
    fail "The install brought in the packages above, which must be extras."
  fi
  "$1/bin/dialact" tag "$checkout/tests/fixtures/transcripts/one-call" --format csv > acts.csv
  questions=$(grep -c ',yes_no_question,' acts.csv || true)
  [ "$questions" = 26 ] || fail "Expected two yes-no questions in each of 13 files, not $questions."
  echo "Ana: Vielen Dank für Ihre schnelle Hilfe." > german.txt
  "$1/bin/dialact" tag german.txt --format csv | grep -q ',de,thanks,' || fail "German did not reach its model."
  echo "Tagged 13 files with the $1 dependencies"
}

"$python" -m venv newest
newest/bin/pip install --quiet --no-compile "git+file://${checkout// /%20}"
tag_the_samples newest

uv build --wheel --python "$python" --out-dir dist "$checkout"
[ "$(wc -c < dist/*.whl)" -lt 100000000 ] || fail "The wheel is over 100 MB."
uv venv --python "$python" lowest
uv pip install --python lowest --resolution lowest-direct --requirements "$checkout/pyproject.toml"
uv pip install --python lowest --no-deps dist/*.whl
tag_the_samples lowest
for file in LICENSE NOTICE.md licenses/Apache-2.0.txt; do
  cmp "$checkout/$file" lowest/lib/*/site-packages/dialact-*.dist-info/licenses/"$file"
done

# Between them, these use every flag, reader and writer that needs no torch.
uv pip install --python lowest --constraints "$checkout/constraints.txt" pytest pytest-xdist hypothesis
lowest/bin/pytest --quiet -o pythonpath= -p no:cacheprovider -k "not train and not audit" \
  "$checkout"/tests/release/test_{commands,predictions}.py
