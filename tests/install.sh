#!/usr/bin/env bash
# Installs dialact outside the checkout, from a wheel and from a git URL, and tags a file with each.
# It fetches the dependencies, so it is not one of the tests that pytest runs.
set -euo pipefail
checkout=$(cd "$(dirname "$0")/.." && pwd)
scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT
cd "$scratch"

"$checkout/.venv/bin/python" -m build --wheel --outdir dist "$checkout" > build.log
for source in dist/*.whl "git+file://${checkout// /%20}"; do
  "$checkout/.venv/bin/python" -m venv --clear env
  env/bin/pip install --quiet --no-compile "$source"
  if env/bin/pip list --format freeze | grep -iE '^(torch|snakemake|dvc|mlflow|pandas)=='; then
    echo "Installing $source brought in the packages above, which must be extras." >&2
    exit 1
  fi
  env/bin/dialact tag "$checkout/tests/fixtures/transcripts/one-call" --format csv > acts.csv
  questions=$(grep -c ',qy,' acts.csv || true)
  [ "$questions" = 26 ] || { echo "Expected two yes-no questions in each of 13 files, not $questions." >&2; exit 1; }
  echo "Tagged 13 files after installing $source"
done
